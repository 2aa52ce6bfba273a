add_core_layer(game USES chess hal)
