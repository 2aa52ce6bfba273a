add_check_test(test_peripherals SOURCES probe.c USES chip cpu)
add_check_test(test_pins SOURCES probe.c USES chip cpu)
add_check_test(test_chip_tools SOURCES probe.c USES chip cpu)
add_check_test(test_chip_time USES chip board)
add_check_test(test_parts SOURCES probe.c USES chip cpu)
add_check_test(test_timers SOURCES probe.c USES chip cpu)
add_check_test(test_waking SOURCES probe.c USES chip cpu)

if(NOT TARGET image)
    return()
endif()

arm_sources(rule_breaker rule_breaker.c)
target_include_directories(rule_breaker PRIVATE ${PROJECT_SOURCE_DIR}/firmware/stm32f405)
set(objects)
arm_compile(objects rule_breaker ${CMAKE_CURRENT_SOURCE_DIR}/rule_breaker.c)
arm_image(rule_breaker_image rule_breaker ${objects})

add_python_test(test_rules)
add_python_test(test_rules_window)
set_property(TEST test_rules_window APPEND PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/tests/window)
