add_layer(analysis
    USES base chess chess_files engine eval host search PkgConfig::CJSON Threads::Threads)
