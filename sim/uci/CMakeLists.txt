add_layer(played_game SOURCES played_game.c USES analysis engine)

add_layer(uci SOURCES uci_command.c uci_engine.c uci_options.c uci_parse.c uci_search.c
    uci_session.c
    USES book engine mate played_game support Threads::Threads)
target_compile_definitions(uci PRIVATE CT800_VERSION="${PROJECT_VERSION}")
