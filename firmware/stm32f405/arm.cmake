# Compiling and linking for the STM32F405. Everything goes to build/arm/.

cmake_policy(SET CMP0116 NEW)

set(CT800_ARM_FLOAT soft CACHE STRING "The flash image's floating-point ABI: soft or hard")
set(CT800_ARM_MACHINE -mcpu=cortex-m4 -mthumb -mfloat-abi=${CT800_ARM_FLOAT} CACHE INTERNAL "")
set(CT800_ARM_LINKER_SCRIPT ${CMAKE_CURRENT_LIST_DIR}/stm32f405.ld CACHE INTERNAL "")

# arm_sources(NAME files...) is a target that is never built. It holds the include path of files
# that only the chip can run, and gives clang-tidy and editors their compile commands.
function(arm_sources name)
    list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
    target_compile_options(${name} PRIVATE --target=arm-none-eabi ${CT800_ARM_MACHINE} -ffreestanding)
endfunction()

# arm_compile(LIST TARGET files...) compiles with that target's include path and appends the objects
# to LIST. Beside each object it leaves the call graph, from which the stack is worked out.
function(arm_compile list target)
    set(folder ${PROJECT_BINARY_DIR}/arm/${target})
    file(MAKE_DIRECTORY ${folder})
    foreach(source ${ARGN})
        get_filename_component(name ${source} NAME_WE)
        set(object ${folder}/${name}.o)
        add_custom_command(OUTPUT ${object}
            COMMAND ${CT800_ARM_GCC} ${CT800_ARM_MACHINE} -std=c11 -O2 -g
                ${CT800_WARNINGS} -ffunction-sections -fdata-sections -fcallgraph-info=su
                "-I$<JOIN:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,;-I>"
                "-D$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,;-D>"
                -MD -MF ${folder}/${name}.d -c ${source} -o ${object}
            DEPENDS ${source} DEPFILE ${folder}/${name}.d
            COMMENT "Compiling ${target}/${name}.c for the chip" COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND ${list} ${object})
    endforeach()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# arm_image(TARGET NAME objects...) makes NAME.elf, NAME.bin and NAME.hex.
function(arm_image target name)
    set(stem ${PROJECT_BINARY_DIR}/arm/${name})
    set(stamp ${PROJECT_SOURCE_DIR}/scripts/image/stamp.py)
    add_custom_command(OUTPUT ${stem}.elf ${stem}.bin ${stem}.hex
        COMMAND ${CT800_ARM_GCC} ${CT800_ARM_MACHINE} -nostartfiles -T ${CT800_ARM_LINKER_SCRIPT}
            -Wl,--gc-sections ${ARGN} -o ${stem}.elf
        COMMAND ${Python3_EXECUTABLE} -B ${stamp} ${stem}.elf
        DEPENDS ${ARGN} ${CT800_ARM_LINKER_SCRIPT} ${stamp}
        COMMENT "Linking the flash image ${name}.bin" VERBATIM)
    add_custom_target(${target} ALL DEPENDS ${stem}.bin)
    if(NOT CT800_TESTS)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL TRUE)
    endif()
endfunction()
