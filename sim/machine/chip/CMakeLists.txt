add_layer(chip USES base board cpu flash_image host)
