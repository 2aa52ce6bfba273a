add_core_layer(ui USES book chess drivers engine eval game hal mate search)
target_compile_definitions(ui PRIVATE FIRMWARE_TITLE="CT800 V${PROJECT_VERSION}")
