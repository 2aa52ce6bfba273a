# What differs between systems has a header here, and a file of the same name in each system's folder.
add_layer(base FOLDERS ${CT800_SYSTEM} USES host system PkgConfig::SDL2 ZLIB::ZLIB)
target_compile_definitions(base PUBLIC CT800_VERSION="${PROJECT_VERSION}")

add_subdirectory(json)
