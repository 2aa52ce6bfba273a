add_layer(recording USES backup base board chess device host json profiles script PkgConfig::CJSON)
