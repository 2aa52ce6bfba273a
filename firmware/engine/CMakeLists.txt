add_subdirectory(book)
add_subdirectory(kpk)
add_subdirectory(mate)
add_subdirectory(eval)
add_subdirectory(search)

add_core_layer(engine USES chess eval search)
