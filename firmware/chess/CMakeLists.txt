set(tables ${CMAKE_CURRENT_BINARY_DIR}/chess_tables.c)
generate(generate_chess_tables ${tables})

add_core_layer(chess GENERATED ${tables})
