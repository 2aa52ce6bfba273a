embed_file(report_style ${CMAKE_CURRENT_SOURCE_DIR}/report.css)

add_layer(report GENERATED report_style.c
    USES base board chess device host json profiles script PkgConfig::CJSON)
