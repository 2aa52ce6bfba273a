add_script_test(test_firmware_crashes)

if(NOT TARGET image)
    return()
endif()

arm_sources(planted_image planted_image.c)
target_include_directories(planted_image PRIVATE ${PROJECT_SOURCE_DIR}/firmware/stm32f405)

add_script_test(test_diagnosis)
add_script_test(test_gdb)
add_script_test(test_measurements)

add_check_test(test_history USES profiles ZLIB::ZLIB)
target_compile_definitions(test_history PRIVATE IMAGE="${PROJECT_BINARY_DIR}/arm/ct800.bin")

add_python_test(test_gdb_window)
set_property(TEST test_gdb_window APPEND PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/tests/window)
