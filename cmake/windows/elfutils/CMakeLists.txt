# libelf and libdw for MinGW, from the unchanged sources in ELFUTILS_SOURCE. Their own build needs
# glibc. This program only has them read a file that is in memory, so config.h lets every call on a
# file fail.
cmake_minimum_required(VERSION 3.18)
project(elfutils LANGUAGES C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(ZLIB REQUIRED)

file(GLOB sources ${ELFUTILS_SOURCE}/libelf/*.c ${ELFUTILS_SOURCE}/libdw/*.c)
list(FILTER sources EXCLUDE REGEX "(nlist|_update|_updatefile|_getarsym|_getsrc_file)\\.c$")
add_library(dw STATIC ${sources} missing_calls.c
    ${ELFUTILS_SOURCE}/lib/next_prime.c ${ELFUTILS_SOURCE}/libdwelf/dwelf_dwarf_gnu_debugaltlink.c)
target_compile_definitions(dw PRIVATE HAVE_CONFIG_H uid_t=int gid_t=int)
target_compile_options(dw PRIVATE -Werror=implicit-function-declaration)
set_source_files_properties(missing_calls.c PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra;-Werror")

# config.h has what the sources want from these.
foreach(header ar.h byteswap.h endian.h error.h libintl.h sys/mman.h)
    file(WRITE ${PROJECT_BINARY_DIR}/empty/${header} "")
endforeach()
set(folders lib libelf libdw libebl libdwelf libasm)
list(TRANSFORM folders PREPEND ${ELFUTILS_SOURCE}/)
target_include_directories(dw PRIVATE . ${PROJECT_BINARY_DIR}/empty ${folders} ${ZLIB_INCLUDE_DIRS})

install(TARGETS dw)
install(FILES ${ELFUTILS_SOURCE}/libelf/elf.h ${ELFUTILS_SOURCE}/libelf/gelf.h
    ${ELFUTILS_SOURCE}/libelf/libelf.h ${ELFUTILS_SOURCE}/libdw/dwarf.h TYPE INCLUDE)
install(FILES ${ELFUTILS_SOURCE}/libdw/libdw.h DESTINATION include/elfutils)
foreach(name libelf libdw)
    configure_file(library.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endforeach()
