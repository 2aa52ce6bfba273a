# What SDL lacks has a header here, and a file of the same name in each system's folder.
add_layer(host FOLDERS posix USES PkgConfig::SDL2 Threads::Threads)
