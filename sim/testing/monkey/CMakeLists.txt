add_layer(monkey
    USES base board chess chess_files device host json profiles runner script PkgConfig::CJSON)
