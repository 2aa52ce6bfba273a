add_layer(widgets USES base canvas PkgConfig::CJSON)
