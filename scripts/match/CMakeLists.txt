add_test_library(played_game SOURCES played_game.c USES analysis)
add_test_library(match_support SOURCES match_statistics.c position_file.c uci_client.c
    posix/child_process.c USES chess base)

add_executable(match match.c match_game.c)
target_link_libraries(match PRIVATE match_support played_game)

add_executable(solve-suite solve_suite.c)
target_link_libraries(solve-suite PRIVATE match_support chess_files)
