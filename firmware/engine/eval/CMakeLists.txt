add_core_layer(eval USES chess kpk)
