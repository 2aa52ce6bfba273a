add_layer(workers SOURCES workers.c USES support)
