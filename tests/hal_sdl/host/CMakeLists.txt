add_check_test(test_desktop USES desktop)
