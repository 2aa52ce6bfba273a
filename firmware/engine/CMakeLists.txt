add_subdirectory(book)
add_subdirectory(kpk)
add_subdirectory(mate)

add_core_layer(engine USES chess kpk)
