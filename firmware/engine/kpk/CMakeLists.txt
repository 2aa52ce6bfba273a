add_executable(generate_kpk_table generator/generate_kpk_table.c)
target_include_directories(generate_kpk_table PRIVATE .)
target_link_libraries(generate_kpk_table PRIVATE chess)

set(table ${CMAKE_CURRENT_BINARY_DIR}/kpk_table.c)
add_custom_command(OUTPUT ${table} COMMAND generate_kpk_table ${table} DEPENDS generate_kpk_table)

add_core_layer(kpk GENERATED ${table} USES chess)
