add_check_test(test_announced USES device)
add_check_test(test_device USES device)
