add_test(NAME flows COMMAND ct800-sim run --jobs 2 ${CMAKE_CURRENT_SOURCE_DIR})
