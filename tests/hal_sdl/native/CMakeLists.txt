# Each of these brings a small firmware of its own.
add_check_test(test_native USES native hal)
add_check_test(test_running_times USES drivers native)
