find_package(ZLIB REQUIRED)

add_layer(backup
    SOURCES backup_bytes.c backup_file.c backup_format.c inspect_command.c saved_state.c
    USES board chessfile chip game support
    PRIVATE ZLIB::ZLIB)
