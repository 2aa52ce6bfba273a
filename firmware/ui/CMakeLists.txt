add_core_layer(ui SOURCES firmware.c USES hal PRIVATE drivers)
