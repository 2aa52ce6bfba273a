# The tools behind scripts/calibrate.sh and scripts/benchmark-image.sh.
if(NOT TARGET image)
    return()
endif()

add_library(workload STATIC workload.c)
target_link_libraries(workload PRIVATE hal chess engine eval mate search)

get_target_property(objects image HAL_OBJECTS)
get_target_property(core_objects image CORE_OBJECTS)
list(FILTER core_objects EXCLUDE REGEX "/arm/ui/[^/]*$") # the workload takes its place
arm_compile(core_objects workload ${CMAKE_CURRENT_SOURCE_DIR}/workload.c)
arm_image(workload_image workload ${objects} ${core_objects})
add_dependencies(workload_image image)

# The same objects as a program for Linux, which qemu-arm can run.
arm_sources(linux_hal linux_hal.c)
target_link_libraries(linux_hal PRIVATE hal)
arm_compile(core_objects linux_hal ${CMAKE_CURRENT_SOURCE_DIR}/linux_hal.c)
set(program ${PROJECT_BINARY_DIR}/arm/workload_for_linux.elf)
add_custom_command(OUTPUT ${program}
    COMMAND ${CT800_ARM_GCC} ${CT800_ARM_MACHINE} -nostartfiles -e start_under_linux
        -Wl,--gc-sections -Wl,-Ttext=0x08000000 ${core_objects} -o ${program}
    DEPENDS ${core_objects} COMMENT "Linking the workload for Linux" VERBATIM)
add_custom_target(workload_for_linux DEPENDS ${program})
add_dependencies(workload_for_linux workload_image)

pkg_check_modules(UNICORN REQUIRED IMPORTED_TARGET unicorn)
add_executable(measure measure.c race.c)
# The HAL and the workload call each other.
target_link_libraries(measure PRIVATE all_headers chip cpu hal native workload native PkgConfig::UNICORN)
add_dependencies(measure workload_for_linux)

add_test(NAME work_costs COMMAND ${Python3_EXECUTABLE} -B
    ${PROJECT_SOURCE_DIR}/scripts/image/calibrate.py --check --build ${PROJECT_BINARY_DIR})
