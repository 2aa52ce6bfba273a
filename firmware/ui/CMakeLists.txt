add_core_layer(ui USES book chess drivers engine game hal mate)
target_compile_definitions(ui PRIVATE FIRMWARE_TITLE="CT800 V${PROJECT_VERSION}")
