# The flash image, build/arm/ct800.bin and .hex, from the sources of the core's layers. The rest of
# the build uses the host's compiler, so these are custom commands.

find_program(CT800_ARM_GCC arm-none-eabi-gcc)
find_package(Python3 COMPONENTS Interpreter QUIET)
if(WIN32)
    return() # scripts/build-windows.sh makes only the programs
elseif(NOT CT800_ARM_GCC OR NOT Python3_FOUND)
    message(STATUS "No flash image: that needs arm-none-eabi-gcc and Python 3")
    return()
endif()

include(${CMAKE_CURRENT_SOURCE_DIR}/arm.cmake)

get_property(layers GLOBAL PROPERTY CT800_CORE_LAYERS)
set(core_objects)
foreach(layer ${layers})
    get_target_property(folder ${layer} SOURCE_DIR)
    get_target_property(sources ${layer} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.c$")
    list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
    arm_compile(core_objects ${layer} ${sources})
endforeach()

arm_sources(stm32_hal stm32_analog.c stm32_backup.c stm32_clocks.c stm32_pins.c stm32_resets.c
    stm32_self_test.c stm32_serial.c stm32_start.c stm32_timing.c)
target_link_libraries(stm32_hal PRIVATE hal)
get_target_property(sources stm32_hal SOURCES)
arm_compile(hal_objects stm32_hal ${sources})

engine_name_source()
arm_compile(name_object stm32_hal ${CMAKE_CURRENT_BINARY_DIR}/engine_name_text.c)

arm_image(image ct800 ${hal_objects} ${core_objects} ${name_object})
add_dependencies(image ${layers}) # they make the generated sources

# For the tools that link or inspect the same objects.
set_target_properties(image PROPERTIES HAL_OBJECTS "${hal_objects}" CORE_OBJECTS "${core_objects}"
    ENGINE_NAME_OBJECT ${name_object})
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/arm/core_objects.txt CONTENT "$<JOIN:${core_objects},\n>\n")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/arm/hal_objects.txt CONTENT "$<JOIN:${hal_objects},\n>\n")
