# The libraries that the program uses, and the folder that holds this system's own files.

# Those that the code's newest calls came with. The Debian package depends on the same.
set(CT800_LEAST_SDL2 2.0.22)
set(CT800_LEAST_SDL2_TTF 2.0.18)

if(WIN32)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a) # and not .dll.a
endif()

find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL
    SDL2_ttf>=${CT800_LEAST_SDL2_TTF} sdl2>=${CT800_LEAST_SDL2})
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
add_compile_definitions(SDL_MAIN_HANDLED)

add_library(math INTERFACE)
target_link_libraries(math INTERFACE m)

# macOS has no elfutils.
if(APPLE)
    set(usually_has_elfutils OFF)
else()
    set(usually_has_elfutils ON)
endif()
option(CT800_ELFUTILS "Read ELF files and their debug information" ${usually_has_elfutils})
add_library(elfutils INTERFACE)
if(CT800_ELFUTILS)
    pkg_check_modules(ELF REQUIRED IMPORTED_TARGET GLOBAL libdw libelf)
    target_link_libraries(elfutils INTERFACE PkgConfig::ELF)
endif()

# What the files in CT800_SYSTEM call.
add_library(system INTERFACE)
if(WIN32)
    set(CT800_SYSTEM windows)
    target_compile_definitions(system INTERFACE _WIN32_WINNT=0x0A00) # Windows 10
    target_link_libraries(system INTERFACE ws2_32)
else()
    set(CT800_SYSTEM posix)
    find_package(Threads REQUIRED)
    find_package(Iconv REQUIRED)
    target_link_libraries(system INTERFACE Threads::Threads Iconv::Iconv ${CMAKE_DL_LIBS})
    # Without this, macOS hides all that POSIX does not name, such as flock.
    target_compile_definitions(system INTERFACE $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
endif()
