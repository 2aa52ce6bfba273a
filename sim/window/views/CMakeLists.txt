add_layer(views
    USES analysis backup base board canvas chess chess_files chessboard device eval host model panel
        profiles recording search widgets PkgConfig::CJSON PkgConfig::SDL2 math)
