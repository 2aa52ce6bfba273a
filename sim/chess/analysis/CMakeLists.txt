add_layer(analysis USES base chess chess_files engine host PkgConfig::CJSON Threads::Threads)
