add_core_layer(mate USES chess)
