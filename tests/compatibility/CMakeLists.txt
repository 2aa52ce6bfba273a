include(../script/script_tests.cmake)

add_script_test(test_version_1)
