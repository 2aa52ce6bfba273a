add_layer(model
    USES analysis base board chess chess_files desktop device eval host profiles recording search
        PkgConfig::SDL2)
