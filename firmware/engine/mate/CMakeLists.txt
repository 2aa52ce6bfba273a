add_core_layer(mate SOURCES mate.c mate_order.c mate_search.c mate_table.c USES chess)
