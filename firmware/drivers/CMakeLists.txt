add_core_layer(drivers USES hal)
