add_layer(model
    USES analysis backup base board chess chess_files desktop device host profiles recording
        PkgConfig::SDL2)
