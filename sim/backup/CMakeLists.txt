find_package(ZLIB REQUIRED)

add_layer(backup
    SOURCES backup_bytes.c backup_file.c backup_format.c inspect_command.c
    USES board chip support
    PRIVATE ZLIB::ZLIB)
