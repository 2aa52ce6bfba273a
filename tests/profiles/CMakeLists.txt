add_check_test(test_operator USES profiles)
add_check_test(test_serial_reader USES profiles)
add_check_test(test_lcd_follower USES profiles)

# This needs the original firmware, and shows as skipped without it.
add_check_test(test_original USES profiles)
set_property(TEST test_original PROPERTY SKIP_RETURN_CODE 77)
