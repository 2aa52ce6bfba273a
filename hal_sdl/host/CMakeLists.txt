# What SDL lacks has a header here, and a file of the same name in each system's folder.
add_layer(host FOLDERS ${CT800_SYSTEM} USES system PkgConfig::SDL2)
if(WIN32)
    target_include_directories(host PUBLIC windows)
endif()
