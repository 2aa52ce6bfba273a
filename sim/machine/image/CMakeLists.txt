add_layer(flash_image USES base cpu host PkgConfig::ELF ZLIB::ZLIB)
