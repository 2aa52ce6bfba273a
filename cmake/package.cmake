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
install(FILES /usr/share/doc/fonts-dejavu-core/copyright TYPE DOC RENAME copyright-dejavu OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ct800-sim project")
set(CPACK_PACKAGE_DESCRIPTION
    "Play the CT800 on a PC, test its menus from scripts, inject battery faults,
record and replay key presses, and run flash images on an emulated STM32F405.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
