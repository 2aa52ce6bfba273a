add_layer(script
    USES backup base board chess device host json profiles PkgConfig::CJSON PkgConfig::SDL2)
