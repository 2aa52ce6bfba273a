add_layer(chess_files USES base chess host PkgConfig::SDL2 ZLIB::ZLIB)
