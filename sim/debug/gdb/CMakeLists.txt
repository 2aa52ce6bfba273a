add_layer(gdb FOLDERS posix USES base board chip cpu device flash_image host image_symbols symbols PkgConfig::ELF)
