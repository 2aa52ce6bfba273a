add_layer(monkey SOURCES monkey_command.c USES support)
