# The development tools are built with the tests.
add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/tuner ${PROJECT_BINARY_DIR}/scripts/tuner)
add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/match ${PROJECT_BINARY_DIR}/scripts/match)

add_test_library(engine_fixtures SOURCES engine_fixtures.c USES chess_fixtures engine played_game)

add_check_test(test_engine_habits USES engine_fixtures)
add_check_test(test_match_statistics USES match_support)

add_python_test(test_engine_structure)

add_executable(print_evaluation print_evaluation.c)
target_link_libraries(print_evaluation PRIVATE eval chess)
add_python_test(test_engine_tools)
set_property(TEST test_engine_tools APPEND PROPERTY ENVIRONMENT
    CT800_TOOLS=${PROJECT_BINARY_DIR}/scripts)

add_subfolders()
