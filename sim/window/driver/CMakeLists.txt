add_layer(driver
    USES analysis backup base board chess chess_files device eval host model profiles recording
        search symbols)
