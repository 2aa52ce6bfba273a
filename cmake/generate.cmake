# generate(PROGRAM OUTPUT [WITH_CHESS] [INPUTS files...]) builds the C files in generator/ as that
# program, and runs it with OUTPUT and the inputs as its arguments. WITH_CHESS gives it the rules of
# chess. It runs during the build, so a cross build compiles it for the machine that builds.
function(generate program output)
    cmake_parse_arguments(GENERATE WITH_CHESS "" INPUTS ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS generator/*.c)
    if(CMAKE_CROSSCOMPILING)
        set(program ${CMAKE_CURRENT_BINARY_DIR}/${program})
        compile_for_this_machine(${program} ${GENERATE_WITH_CHESS} ${sources})
    else()
        add_executable(${program} ${sources})
        target_include_directories(${program} PRIVATE .)
        target_link_libraries(${program} PRIVATE $<$<BOOL:${GENERATE_WITH_CHESS}>:chess>)
    endif()
    add_custom_command(OUTPUT ${output} COMMAND ${program} ${output} ${GENERATE_INPUTS}
        DEPENDS ${program} ${GENERATE_INPUTS} VERBATIM)
endfunction()

function(compile_for_this_machine program with_chess)
    find_program(CT800_BUILD_CC NAMES cc gcc clang REQUIRED DOC "The compiler for generators")
    set(sources ${ARGN})
    if(with_chess)
        get_target_property(rules chess SOURCES)
        list(FILTER rules INCLUDE REGEX "\\.c$")
        set(rules_library chess) # whose tables are generated too
    endif()
    add_custom_command(OUTPUT ${program}
        COMMAND ${CT800_BUILD_CC} -std=c11 -D_XOPEN_SOURCE=700 -O2 -I${CMAKE_CURRENT_SOURCE_DIR}
            -I${PROJECT_SOURCE_DIR}/firmware/chess ${sources} ${rules} -o ${program}
        DEPENDS ${sources} ${rules_library} VERBATIM)
endfunction()
