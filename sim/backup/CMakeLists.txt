add_layer(backup SOURCES inspect_command.c USES support)
