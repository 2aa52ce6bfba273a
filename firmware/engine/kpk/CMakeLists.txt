set(table ${CMAKE_CURRENT_BINARY_DIR}/kpk_table.c)
generate(generate_kpk_table ${table} WITH_CHESS)

add_core_layer(kpk GENERATED ${table} USES chess)
