add_layer(gdb FOLDERS ${CT800_SYSTEM}
    USES base board chip cpu device flash_image host image_symbols symbols system)
