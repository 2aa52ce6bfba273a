add_layer(views
    USES analysis backup base board canvas chess chess_files chessboard device host model panel
        profiles recording widgets PkgConfig::CJSON PkgConfig::SDL2 math)
