pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET GLOBAL check)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
get_property(PRODUCT_LAYERS GLOBAL PROPERTY CT800_LAYERS)

# add_check_test(NAME [SOURCES more files...] USES layers...) builds NAME.c as one Check suite.
function(add_check_test name)
    cmake_parse_arguments(TEST "" "" "SOURCES;USES" ${ARGN})
    add_executable(${name} ${name}.c ${TEST_SOURCES})
    target_link_libraries(${name} PRIVATE suite ${TEST_USES})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

# add_python_test(NAME) runs NAME.py, a unittest module that tests the program from outside.
function(add_python_test name)
    add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py)
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        CT800_SIM=$<TARGET_FILE:ct800-sim> PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support)
endfunction()

add_subfolders()
