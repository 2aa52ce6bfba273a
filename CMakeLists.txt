cmake_minimum_required(VERSION 3.18)
project(ct800-sim VERSION 1.0.0 LANGUAGES C
    DESCRIPTION "The CT800 chess computer as a desktop program")

option(CT800_TESTS "Build the tests, which need Check and the referees" OFF)
option(CT800_WERROR "Treat warnings as errors" OFF)
set(CT800_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/compiler.cmake)
include(cmake/layers.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(ELF REQUIRED IMPORTED_TARGET GLOBAL libelf libdw)
add_library(math INTERFACE)
target_link_libraries(math INTERFACE m)

# The tests need modules that the system's packages install for the system's Python.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)

add_subdirectory(firmware)
add_subdirectory(hal_sdl)
add_subdirectory(sim)

include(cmake/package.cmake)

if(CT800_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
