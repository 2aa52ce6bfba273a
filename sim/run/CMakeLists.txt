add_layer(run SOURCES run_command.c USES support)
