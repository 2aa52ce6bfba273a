include(script_tests.cmake)

add_check_test(test_script_text USES script)
add_script_test(test_script_errors)
add_script_test(test_schema)
