add_layer(recording USES base board chess device host json profiles script PkgConfig::CJSON)
