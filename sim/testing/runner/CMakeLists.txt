add_layer(runner
    USES backup base board canvas chess chess_files device host json panel profiles recording report
        script sweep symbols PkgConfig::CJSON)
