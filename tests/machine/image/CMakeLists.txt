add_check_test(test_image_files USES flash_image)

if(NOT TARGET image)
    return()
endif()

arm_sources(stranger stranger.c)
target_include_directories(stranger PRIVATE ${PROJECT_SOURCE_DIR}/firmware/stm32f405)
set(objects)
arm_compile(objects stranger ${CMAKE_CURRENT_SOURCE_DIR}/stranger.c)
arm_image(stranger_image stranger ${objects})

add_check_test(test_slicing USES profiles)
target_compile_definitions(test_slicing PRIVATE IMAGES="${PROJECT_BINARY_DIR}/arm")
add_python_test(test_images)
add_python_test(test_image_tools)
set_property(TEST test_image_tools APPEND PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/scripts/image)
