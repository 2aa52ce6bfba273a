include(../script/script_tests.cmake)

add_test(NAME examples COMMAND ct800-sim run --invariants ${PROJECT_SOURCE_DIR}/assets/examples)
add_script_test(test_steps)
add_script_test(test_failures)
add_script_test(test_reports)
add_script_test(test_update)
add_script_test(test_determinism)
