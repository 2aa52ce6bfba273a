add_layer(json USES base host PkgConfig::CJSON PkgConfig::SDL2)
