# firmware_main() is left open, so that a test can put its own firmware on this HAL.
add_layer(native USES board hal host PkgConfig::SDL2)
