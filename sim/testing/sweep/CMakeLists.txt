add_layer(sweep
    USES base board chess device host json profiles recording report script PkgConfig::CJSON)
