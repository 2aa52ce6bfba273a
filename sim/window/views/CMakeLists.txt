add_layer(views
    USES analysis base board canvas chess chess_files chessboard device eval flash_image host
        image_symbols model panel profiles recording search symbols widgets PkgConfig::SDL2 math)
