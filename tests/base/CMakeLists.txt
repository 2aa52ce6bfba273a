add_check_test(test_data_folder USES profiles)
add_check_test(test_encoding USES base)
add_script_test(test_outputs)
add_script_test(test_process)
