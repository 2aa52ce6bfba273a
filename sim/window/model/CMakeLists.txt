add_layer(model
    USES analysis base board chess chess_files desktop device eval host json profiles recording
        search PkgConfig::CJSON PkgConfig::SDL2)
