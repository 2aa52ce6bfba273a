# Not named after its folder, since CMake takes "debug" in a list of libraries for a keyword.
add_layer(symbols FOLDERS posix USES base host PkgConfig::ELF)

add_subdirectory(image)
add_subdirectory(gdb)
add_subdirectory(outputs)
