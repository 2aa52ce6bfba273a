find_package(ZLIB REQUIRED)

add_layer(backup
    SOURCES backup_bytes.c backup_file.c backup_format.c inspect_command.c
    USES support board
    PRIVATE ZLIB::ZLIB)
