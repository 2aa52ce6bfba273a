add_layer(widgets
    USES base canvas host json)
