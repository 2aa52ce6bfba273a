add_layer(flash_image USES base cpu host ZLIB::ZLIB)
