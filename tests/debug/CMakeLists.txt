add_script_test(test_firmware_crashes)

if(NOT TARGET image)
    return()
endif()

arm_sources(planted_image planted_image.c)
target_include_directories(planted_image PRIVATE ${PROJECT_SOURCE_DIR}/firmware/stm32f405)

add_script_test(test_diagnosis)
