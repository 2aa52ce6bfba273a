add_check_test(test_peripherals SOURCES probe.c USES chip cpu)
add_check_test(test_pins SOURCES probe.c USES chip cpu)
add_check_test(test_chip_tools SOURCES probe.c USES chip cpu)
