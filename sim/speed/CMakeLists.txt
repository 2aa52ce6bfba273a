add_layer(speed SOURCES bench_command.c USES engine support)
