add_layer(chip SOURCES chip.c USES board support)
