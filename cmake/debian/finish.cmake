# CPack runs this on the installed files, for what Debian's policy wants beyond `cmake --install`.
set(root ${CPACK_TEMPORARY_DIRECTORY})
set(documents ${root}/usr/share/doc/ct800-sim)
file(COPY ${CPACK_CT800_CHANGELOG} DESTINATION ${documents})

file(GLOB manual_pages ${root}/usr/share/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${manual_pages} ${documents}/changelog
    COMMAND_ERROR_IS_FATAL ANY)

# dpkg-shlibdeps goes by the functions that are called, and misses newer hints and events.
file(WRITE ${root}/debian/shlibs.local
    "libSDL2-2.0 0 libsdl2-2.0-0 (>= ${CPACK_CT800_LEAST_SDL2})\n"
    "libSDL2_ttf-2.0 0 libsdl2-ttf-2.0-0 (>= ${CPACK_CT800_LEAST_SDL2_TTF})\n")
