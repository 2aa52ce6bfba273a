add_layer(host USES PkgConfig::SDL2)
