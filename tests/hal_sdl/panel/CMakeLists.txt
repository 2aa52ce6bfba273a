add_check_test(test_canvas USES canvas)
add_check_test(test_panel USES panel)
