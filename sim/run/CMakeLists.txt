add_custom_command(OUTPUT report_style.c
    COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/report.css -DSYMBOL=report_style
        -P ${PROJECT_SOURCE_DIR}/hal_sdl/panel/canvas/embed.cmake
    DEPENDS report.css)

add_layer(run
    SOURCES batch.c cut_script.c failure_text.c file_verbs.c film.c harness.c invariants.c junit.c
        markup.c recovery.c report.c report_style.c request.c result.c run_command.c runner.c
        screen_diff.c script_paths.c script_run.c slicer.c step_lines.c sweep.c update.c workers.c
        write_log.c
    USES backup recording script
    PRIVATE operator panel window)
