# source_hash(OUTPUT LINE FILES...) makes OUTPUT in the present build folder. It holds the line of C,
# with a short hash of the files' contents in place of @hash@.
function(source_hash output line)
    set(script ${PROJECT_SOURCE_DIR}/cmake/source_hash.cmake)
    file(CONFIGURE OUTPUT ${output}.in CONTENT "@line@\n" @ONLY)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DOUTPUT=${output} -P ${script}
        DEPENDS ${ARGN} ${script} ${CMAKE_CURRENT_BINARY_DIR}/${output}.in VERBATIM)
endfunction()

# engine_name_source() makes engine_name_text.c. It names the engine by the sources that decide the
# computer's moves. The program and the flash image both hold that text, so a replay can tell a
# changed engine from one that only has other timing.
function(engine_name_source)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/firmware/chess/*.[ch] ${PROJECT_SOURCE_DIR}/firmware/engine/*.[ch]
        ${PROJECT_SOURCE_DIR}/firmware/ui/computer_turn.c ${PROJECT_SOURCE_DIR}/assets/openings/*)
    source_hash(engine_name_text.c "const char engine_name_text[] = \"CT800 engine @hash@\";"
        ${sources})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    foreach(file ${FILES})
        file(SHA256 ${file} hash)
        string(APPEND hashes ${hash})
    endforeach()
    string(SHA256 hash "${hashes}")
    string(SUBSTRING ${hash} 0 8 hash)
    file(READ ${OUTPUT}.in line)
    string(CONFIGURE "${line}" line @ONLY)
    file(WRITE ${OUTPUT} "${line}")
endif()
