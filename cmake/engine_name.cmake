# engine_name_source() makes engine_name_text.c in the present build folder. It names the engine by a
# hash of the sources that decide the computer's moves. The program and the flash image both hold
# that text, so a replay can tell a changed engine from one that only has other timing.
function(engine_name_source)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/firmware/chess/*.[ch] ${PROJECT_SOURCE_DIR}/firmware/engine/*.[ch]
        ${PROJECT_SOURCE_DIR}/firmware/ui/computer_turn.c ${PROJECT_SOURCE_DIR}/assets/openings/*)
    set(script ${PROJECT_SOURCE_DIR}/cmake/engine_name.cmake)
    add_custom_command(OUTPUT engine_name_text.c
        COMMAND ${CMAKE_COMMAND} "-DFILES=${sources}" -P ${script}
        DEPENDS ${sources} ${script} VERBATIM)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    foreach(file ${FILES})
        file(SHA256 ${file} hash)
        string(APPEND hashes ${hash})
    endforeach()
    string(SHA256 hash "${hashes}")
    string(SUBSTRING ${hash} 0 8 hash)
    file(WRITE engine_name_text.c "const char engine_name_text[] = \"CT800 engine ${hash}\";\n")
endif()
