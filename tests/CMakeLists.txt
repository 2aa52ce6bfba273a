find_package(Python3 REQUIRED COMPONENTS Interpreter)
get_property(PRODUCT_LAYERS GLOBAL PROPERTY CT800_LAYERS)

# Tests and development tools may include any header. They name only what they link.
add_library(all_headers INTERFACE)
foreach(layer hal ${PRODUCT_LAYERS})
    target_include_directories(all_headers INTERFACE
        $<TARGET_PROPERTY:${layer},INTERFACE_INCLUDE_DIRECTORIES>)
endforeach()
target_link_libraries(all_headers INTERFACE PkgConfig::SDL2 PkgConfig::CJSON math)

# add_test_library(NAME SOURCES files... USES layers...) is code that tests or tools share.
function(add_test_library name)
    cmake_parse_arguments(LIBRARY "" "" "SOURCES;USES" ${ARGN})
    add_library(${name} STATIC ${LIBRARY_SOURCES})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC all_headers ${LIBRARY_USES})
endfunction()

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
    file(STRINGS ${name}.py needs_display REGEX "^from (desktop|window_test) import")
    if(needs_display)
        set_property(TEST ${name} PROPERTY LABELS display)
    endif()
endfunction()

# Adds each folder below this one that has a CMakeLists.txt.
function(add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

include(script/script_tests.cmake)
include(testing/monkey/planted.cmake)
if(WIN32)
    add_subdirectory(systems)
else()
    pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET GLOBAL check)
    add_subfolders()
endif()
