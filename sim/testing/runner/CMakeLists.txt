add_layer(runner
    USES backup base board canvas chess chess_files device flash_image host image_symbols json panel
        profiles recording replay report script sweep symbols PkgConfig::CJSON)
