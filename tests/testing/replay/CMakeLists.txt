# The whole program and two flash images, with the linker leading some calls through changes.c.
set(wraps display_init display_show engine_think move_entry_move signals_start)
list(TRANSFORM wraps PREPEND -Wl,--wrap=)

add_executable(ct800-changed changes.c)
target_link_libraries(ct800-changed PRIVATE all_headers commands drivers engine hal)
target_link_options(ct800-changed PRIVATE ${wraps}
    -Wl,--wrap=device_firmware_name -Wl,--wrap=engine_name_of)

# add_changed_image(CHANGE objects...)
function(add_changed_image change)
    arm_sources(${change}_change changes.c)
    target_link_libraries(${change}_change PRIVATE all_headers)
    target_compile_definitions(${change}_change PRIVATE CHANGE="${change}")
    set_target_properties(${change}_change PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    get_target_property(objects image HAL_OBJECTS)
    get_target_property(core_objects image CORE_OBJECTS)
    arm_compile(objects ${change}_change ${CMAKE_CURRENT_SOURCE_DIR}/changes.c)
    set(CT800_ARM_MACHINE ${CT800_ARM_MACHINE} ${wraps})
    arm_image(${change}_image ${change} ${objects} ${core_objects} ${ARGN})
    add_dependencies(${change}_image image)
endfunction()

if(TARGET image)
    get_target_property(same_engine image ENGINE_NAME_OBJECT)
    add_changed_image(slower ${same_engine})
    add_changed_image(shallow)
endif()

foreach(test test_changed_firmware test_tidy)
    add_script_test(${test})
    set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT
        CT800_CHANGED=$<TARGET_FILE:ct800-changed> CT800_IMAGES=${PROJECT_BINARY_DIR}/arm)
endforeach()
