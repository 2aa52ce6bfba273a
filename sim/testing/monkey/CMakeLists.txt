add_layer(monkey
    USES base board chess chess_files device host json profiles report runner script
        PkgConfig::CJSON)
