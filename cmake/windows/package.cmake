# What makes the programs Windows programs, and the zip that `cpack` makes of them.
# CT800_LIBRARY_SOURCES is where scripts/build-windows.sh has unpacked the libraries.

find_program(CT800_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(CT800_ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/assets/ct800-sim.svg)
set(icon ${PROJECT_BINARY_DIR}/ct800-sim.ico)
foreach(size 16 24 32 48 64 256)
    add_custom_command(OUTPUT icon-${size}.png
        COMMAND ${CT800_RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png ${drawing}
        DEPENDS ${drawing} VERBATIM)
    list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} COMMAND ${CT800_ICOTOOL} --create -o ${icon} ${pictures}
    DEPENDS ${pictures} VERBATIM)
add_custom_target(icon DEPENDS ${icon})

# Gives the program its icon, version and manifest, and says whether it has a console.
function(add_resources program file description subsystem)
    configure_file(assets/windows/program.rc.in ${program}.rc @ONLY)
    add_library(${program}-resources OBJECT ${PROJECT_BINARY_DIR}/${program}.rc)
    add_dependencies(${program}-resources icon)
    set_source_files_properties(${PROJECT_BINARY_DIR}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${icon};${PROJECT_SOURCE_DIR}/assets/windows/program.manifest")
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
    # A thread's stack is as large as on Linux, unless it asks for another size.
    target_link_options(${program} PRIVATE -m${subsystem} LINKER:--stack,8388608)
    install(TARGETS ${program} DESTINATION .)
endfunction()

# No terminal of Windows expands `flows\*.json`, so the C library is asked to.
target_link_libraries(ct800-sim PRIVATE -l:CRT_glob.o)

add_resources(ct800-sim ct800-sim.exe "CT800 chess computer" windows)
add_resources(ct800-terminal ct800-sim.com "CT800 chess computer, for a terminal" console)
add_resources(ct800-uci ct800-uci.exe "CT800 chess engine" console)

configure_file(assets/windows/README.txt.in README.txt @ONLY NEWLINE_STYLE CRLF)
configure_file(assets/windows/notices.txt notices.txt NEWLINE_STYLE CRLF)
install(FILES ${PROJECT_BINARY_DIR}/README.txt assets/script.schema.json DESTINATION .)
install(DIRECTORY assets/examples assets/profiles docs DESTINATION .)

# --- Notices

install(FILES ${PROJECT_BINARY_DIR}/notices.txt DESTINATION notices RENAME README.txt)
function(install_notice name file)
    file(REAL_PATH ${file} file)
    install(FILES ${file} DESTINATION notices RENAME ${name}.txt)
endfunction()
install_notice(cJSON ${CT800_LIBRARY_SOURCES}/cjson/LICENSE)
install_notice(DejaVu /usr/share/doc/fonts-dejavu-core/copyright)
install_notice(elfutils ${CT800_LIBRARY_SOURCES}/elfutils/debian/copyright)
install_notice(elfutils-GPL-3 ${CT800_LIBRARY_SOURCES}/elfutils/COPYING)
install_notice(elfutils-LGPL-3 ${CT800_LIBRARY_SOURCES}/elfutils/COPYING-LGPLV3)
install_notice(FreeType ${CT800_LIBRARY_SOURCES}/freetype/docs/FTL.TXT)
install_notice(libpng ${CT800_LIBRARY_SOURCES}/libpng1.6/LICENSE)
install_notice(MinGW-w64 /usr/share/doc/mingw-w64-x86-64-dev/copyright)
install_notice(SDL2 ${CT800_LIBRARY_SOURCES}/libsdl2/debian/copyright)
install_notice(SDL2_ttf ${CT800_LIBRARY_SOURCES}/libsdl2-ttf/LICENSE.txt)
install_notice(zlib /usr/share/doc/libz-mingw-w64-dev/copyright)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION}-windows-x64)
set(CPACK_STRIP_FILES ON)
include(CPack)
