add_script_test(test_sweep)
