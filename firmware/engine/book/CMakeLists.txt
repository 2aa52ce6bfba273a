file(GLOB openings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/openings/*.txt)
set(table ${CMAKE_CURRENT_BINARY_DIR}/book_table.c)
generate(compile_book ${table} WITH_CHESS INPUTS ${openings})

add_core_layer(book GENERATED ${table} USES chess)
