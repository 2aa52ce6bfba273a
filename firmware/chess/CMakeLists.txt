add_executable(generate_chess_tables generator/generate_chess_tables.c)
set(tables ${CMAKE_CURRENT_BINARY_DIR}/chess_tables.c)
add_custom_command(OUTPUT ${tables} COMMAND generate_chess_tables ${tables}
    DEPENDS generate_chess_tables)

add_core_layer(chess GENERATED ${tables})
