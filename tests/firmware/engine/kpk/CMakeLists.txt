find_program(STOCKFISH stockfish PATHS /usr/games REQUIRED)

add_check_test(test_kpk USES kpk)
target_compile_definitions(test_kpk PRIVATE STOCKFISH="${STOCKFISH}")
