# The tools behind scripts/calibrate.sh and scripts/benchmark-image.sh.
if(NOT TARGET image)
    return()
endif()

add_library(workload STATIC workload.c)
target_link_libraries(workload PRIVATE hal chess engine eval mate search)

get_target_property(objects image HAL_OBJECTS)
get_target_property(core_objects image CORE_OBJECTS)
list(FILTER core_objects EXCLUDE REGEX "/arm/ui/[^/]*$") # the workload takes its place
arm_compile(objects workload ${CMAKE_CURRENT_SOURCE_DIR}/workload.c)
arm_image(workload_image workload ${objects} ${core_objects})
add_dependencies(workload_image image)

pkg_check_modules(UNICORN REQUIRED IMPORTED_TARGET unicorn)
add_executable(measure measure.c race.c)
# The HAL and the workload call each other.
target_link_libraries(measure PRIVATE all_headers chip cpu hal native workload native PkgConfig::UNICORN)
add_dependencies(measure workload_image)

add_test(NAME work_costs COMMAND ${Python3_EXECUTABLE} -B
    ${PROJECT_SOURCE_DIR}/scripts/image/calibrate.py --check --build ${PROJECT_BINARY_DIR})
