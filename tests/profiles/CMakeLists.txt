add_check_test(test_operator USES profiles)
add_check_test(test_serial_reader USES profiles)
