add_layer(base USES host PkgConfig::SDL2)
target_compile_definitions(base PUBLIC CT800_VERSION="${PROJECT_VERSION}")

add_subdirectory(json)
