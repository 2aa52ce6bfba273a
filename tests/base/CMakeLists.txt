add_check_test(test_data_folder USES profiles)
