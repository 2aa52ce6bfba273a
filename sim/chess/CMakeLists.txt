add_subdirectory(files)
add_subdirectory(analysis)
add_subdirectory(uci)
