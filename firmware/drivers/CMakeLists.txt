add_core_layer(drivers SOURCES battery.c display.c drivers.c keypad.c screen.c signals.c USES hal)
