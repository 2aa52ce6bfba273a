add_layer(widgets USES base canvas json)
