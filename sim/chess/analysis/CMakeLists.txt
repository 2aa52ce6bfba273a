add_layer(analysis USES base chess chess_files engine eval host json search PkgConfig::SDL2)
