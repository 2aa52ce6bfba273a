add_check_test(test_operator USES operator)
