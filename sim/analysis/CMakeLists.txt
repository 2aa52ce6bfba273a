add_layer(analysis SOURCES analyse_command.c USES support)
