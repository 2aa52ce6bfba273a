add_layer(widgets SOURCES gui.c widgets.c USES canvas PkgConfig::CJSON)
