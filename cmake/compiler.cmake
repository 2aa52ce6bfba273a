# Language level, warnings and sanitizers, for every target.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()

set(CT800_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla)
if(CT800_WERROR)
    list(APPEND CT800_WARNINGS -Werror)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${CT800_WARNINGS}>")
add_compile_definitions(_XOPEN_SOURCE=700)

# A recording replays on every host, so Arm may not fuse a multiplication with an addition.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-ffp-contract=off>)

# MinGW has a whole printf, but checks formats by Microsoft's unless it is told.
add_compile_definitions(PRINTF_DIALECT=$<IF:$<BOOL:${MINGW}>,gnu_printf,printf>)

# An endless loop in the firmware must hang as it would on the chip, not be deleted.
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
    add_compile_options(-fno-finite-loops)
endif()

if(CT800_SANITIZE)
    add_compile_options(-fsanitize=${CT800_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CT800_SANITIZE})
endif()
