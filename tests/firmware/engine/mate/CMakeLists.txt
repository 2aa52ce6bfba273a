add_executable(solve_mates ${PROJECT_SOURCE_DIR}/scripts/mate/solve_mates.c)
target_link_libraries(solve_mates PRIVATE all_headers chess_files mate)

add_check_test(test_mate USES mate)
