# The whole program, with the linker leading some of the firmware's calls through planted_bugs.c.
function(add_planted_program)
    add_executable(ct800-planted ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/planted_bugs.c)
    target_link_libraries(ct800-planted PRIVATE all_headers commands drivers game hal)
    foreach(function backup_copy_find device_tap game_seek hal_backup_write screen_write)
        target_link_options(ct800-planted PRIVATE LINKER:--wrap=${function})
    endforeach()
endfunction()
