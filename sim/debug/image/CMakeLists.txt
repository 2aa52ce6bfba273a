add_layer(image_symbols USES base board chip cpu device flash_image host symbols)
