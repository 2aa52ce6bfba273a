add_layer(json
    SOURCES json_document.c json_syntax.c json_values.c json_writer.c spelling.c
    USES support PkgConfig::CJSON)
