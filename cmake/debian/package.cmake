# `cmake --install`, and the Debian package that `cpack` makes of the same files.
# The program itself needs none of them: its fonts, book and tables are compiled in.

include(GNUInstallDirs)

configure_file(assets/ct800-sim.1.in ct800-sim.1 @ONLY)
file(WRITE ${PROJECT_BINARY_DIR}/ct800-uci.1 ".so man1/ct800-sim.1\n")

install(TARGETS ct800-sim ct800-uci)
install(FILES ${PROJECT_BINARY_DIR}/ct800-sim.1 ${PROJECT_BINARY_DIR}/ct800-uci.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES assets/ct800-sim.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/ct800-sim.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES assets/script.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/ct800-sim)
install(DIRECTORY assets/examples assets/profiles DESTINATION ${CMAKE_INSTALL_DATADIR}/ct800-sim)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The licence of DejaVu Sans asks that its notice goes with every copy, and the program is one.
find_file(CT800_FONT_NOTICE NAMES copyright LICENSE
    PATHS /usr/share/doc/fonts-dejavu-core /usr/share/licenses
    PATH_SUFFIXES dejavu-sans-fonts ttf-dejavu NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The notice of DejaVu Sans")
if(CT800_FONT_NOTICE)
    file(READ ${CT800_FONT_NOTICE} font_notice)
else()
    set(font_notice "It was not found at build time. Name it with -DCT800_FONT_NOTICE=PATH.")
endif()
configure_file(assets/debian/copyright.in copyright @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

set(CT800_MAINTAINER "The ct800-sim project <nobody@example.org>" CACHE STRING
    "Who answers for the Debian package. The project has no address, and Debian demands one.")
string(TIMESTAMP package_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(assets/debian/changelog.in changelog @ONLY)

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish.cmake)
set(CPACK_CT800_CHANGELOG ${PROJECT_BINARY_DIR}/changelog)
set(CPACK_CT800_LEAST_SDL2 ${CT800_LEAST_SDL2})
set(CPACK_CT800_LEAST_SDL2_TTF ${CT800_LEAST_SDL2_TTF})
set(CPACK_PACKAGE_CONTACT ${CT800_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "CT800 chess computer as a desktop program")
set(CPACK_PACKAGE_DESCRIPTION
    "Play the CT800 on a PC, test its menus from scripts, inject battery faults,
record and replay key presses, and run flash images on an emulated STM32F405.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # a package in "games" must not use /usr/bin
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
