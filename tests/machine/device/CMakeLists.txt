add_check_test(test_device USES profiles)
