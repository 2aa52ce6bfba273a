add_python_test(test_uci)
