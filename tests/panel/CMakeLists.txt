add_check_test(test_canvas USES canvas)
add_check_test(test_panel USES panel)
add_check_test(test_host_io USES host_io)
