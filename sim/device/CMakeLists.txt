# A recording names the firmware that made it, by a hash of what the firmware is built from.
file(GLOB_RECURSE firmware_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/firmware/*.[ch] ${PROJECT_SOURCE_DIR}/assets/openings/*)
list(FILTER firmware_sources EXCLUDE REGEX /firmware/stm32f405/)
add_custom_command(OUTPUT firmware_hash.h
    COMMAND ${CMAKE_COMMAND} "-DFILES=${firmware_sources}" -DOUTPUT=firmware_hash.h
        -P ${CMAKE_CURRENT_SOURCE_DIR}/hash_firmware.cmake
    DEPENDS ${firmware_sources} hash_firmware.cmake
    VERBATIM)

add_layer(device SOURCES announced.c device.c device_state.c firmware_hash.h
    USES board chess chip support PRIVATE native ui native) # twice, since the HAL and the core call each other
target_include_directories(device PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
