add_layer(image_outputs USES base board chip cpu device flash_image host image_symbols symbols)
