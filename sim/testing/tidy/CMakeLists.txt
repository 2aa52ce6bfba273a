add_layer(tidy
    USES base board chess chess_files device host json profiles recording replay report runner
        script PkgConfig::CJSON)
