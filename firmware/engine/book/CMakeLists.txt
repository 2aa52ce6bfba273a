add_executable(compile_book generator/compile_book.c generator/opening_lines.c)
target_include_directories(compile_book PRIVATE .)
target_link_libraries(compile_book PRIVATE chess)

file(GLOB openings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/openings/*.txt)
set(table ${CMAKE_CURRENT_BINARY_DIR}/book_table.c)
add_custom_command(OUTPUT ${table} COMMAND compile_book ${table} ${openings}
    DEPENDS compile_book ${openings})

add_core_layer(book GENERATED ${table} USES chess)
