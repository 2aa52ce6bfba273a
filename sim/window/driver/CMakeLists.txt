add_layer(driver
    USES analysis backup base board chess chess_files device eval flash_image host image_symbols
        model profiles recording search symbols tidy)
