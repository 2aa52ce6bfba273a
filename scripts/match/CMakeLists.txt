add_layer(match_support SOURCES match_statistics.c position_file.c uci_client.c
    USES chess support m)

add_executable(match match.c match_game.c)
target_link_libraries(match PRIVATE match_support played_game Threads::Threads)

add_executable(solve-suite solve_suite.c)
target_link_libraries(solve-suite PRIVATE match_support chessfile)
