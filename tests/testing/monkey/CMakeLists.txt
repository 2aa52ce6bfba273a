add_planted_program()
add_script_test(test_monkey)
