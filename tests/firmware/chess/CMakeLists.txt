add_test_library(chess_fixtures SOURCES chess_fixtures.c USES chess suite)

foreach(name test_perft test_chess_rules test_chess_text test_chess_properties)
    add_check_test(${name} USES chess_fixtures)
endforeach()
