add_layer(views
    USES analysis base board canvas chess chess_files chessboard device eval host model panel
        profiles recording search widgets PkgConfig::SDL2 math)
