add_core_layer(search USES chess eval kpk)
