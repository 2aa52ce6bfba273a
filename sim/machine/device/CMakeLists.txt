# A recording names the firmware that made it, by a hash of what the firmware is built from.
file(GLOB_RECURSE firmware_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/firmware/*.[ch] ${PROJECT_SOURCE_DIR}/assets/openings/*)
list(FILTER firmware_sources EXCLUDE REGEX /firmware/stm32f405/)
source_hash(firmware_hash.h "#define FIRMWARE_HASH \"@hash@\"" ${firmware_sources})

add_layer(device GENERATED firmware_hash.h USES base board chip cpu flash_image host native)
# The HAL and the core call each other. The core is only linked: its headers stay out of sight.
target_link_libraries(native INTERFACE $<LINK_ONLY:ui>)
target_link_libraries(ui INTERFACE $<LINK_ONLY:native>)
target_include_directories(device PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
