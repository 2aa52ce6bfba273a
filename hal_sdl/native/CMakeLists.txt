# firmware_main() is left open, so that a test can put its own firmware on this HAL.
add_layer(native SOURCES baton.c native.c native_hal.c USES board PRIVATE hal Threads::Threads)
