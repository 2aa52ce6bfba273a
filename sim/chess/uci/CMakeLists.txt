add_layer(uci
    USES analysis base book chess chess_files engine eval host mate search PkgConfig::SDL2)
