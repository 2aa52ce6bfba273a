add_test(NAME flows COMMAND ct800-sim run --invariants ${CMAKE_CURRENT_SOURCE_DIR})
add_python_test(test_extra_time)
