add_layer(window SOURCES play_command.c USES support)
