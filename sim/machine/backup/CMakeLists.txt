add_layer(backup USES base board host ZLIB::ZLIB)
