add_layer(desktop USES board canvas host PkgConfig::SDL2 math)
