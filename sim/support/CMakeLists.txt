add_layer(support
    SOURCES allocation.c crash_guard.c data_folder.c encoding.c files.c options.c problem.c
        text_buffer.c)
target_compile_definitions(support PUBLIC CT800_VERSION="${PROJECT_VERSION}")
