set(folders no_libdw ${CT800_SYSTEM})
if(CT800_ELFUTILS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(folders libdw linux)
elseif(CT800_ELFUTILS)
    set(folders libdw ${CT800_SYSTEM})
endif()

# Not named after its folder, since CMake takes "debug" in a list of libraries for a keyword.
add_layer(symbols FOLDERS ${folders} USES base elfutils host system)

add_subdirectory(image)
add_subdirectory(gdb)
add_subdirectory(outputs)
