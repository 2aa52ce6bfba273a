add_check_test(test_recorder USES recording script)
add_script_test(test_replay)
