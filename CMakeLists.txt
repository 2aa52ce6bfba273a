cmake_minimum_required(VERSION 3.20)
project(ct800-sim VERSION 1.0.0 LANGUAGES C
    DESCRIPTION "The CT800 chess computer as a desktop program")

option(CT800_TESTS "Build the tests, which need Check and the referees" OFF)
option(CT800_WERROR "Treat warnings as errors" OFF)
set(CT800_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/layers.cmake)
include(cmake/generate.cmake)
include(cmake/source_hash.cmake)

# The tests need modules that the system's packages install for the system's Python.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)

add_subdirectory(firmware)
add_subdirectory(hal_sdl)
add_subdirectory(sim)

if(WIN32)
    include(cmake/windows/package.cmake)
else()
    include(cmake/debian/package.cmake)
endif()

if(CT800_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
