add_layer(replay USES base board chess device host json profiles script PkgConfig::CJSON)
