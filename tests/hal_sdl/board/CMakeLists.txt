add_check_test(test_hd44780 USES board)
add_check_test(test_supply USES board)
add_check_test(test_key_contacts USES board)
