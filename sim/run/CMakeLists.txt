add_custom_command(OUTPUT report_style.c
    COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/report.css -DSYMBOL=report_style
        -P ${PROJECT_SOURCE_DIR}/hal_sdl/panel/canvas/embed.cmake
    DEPENDS report.css)

add_layer(run
    SOURCES batch.c dialogue.c failure_text.c file_verbs.c film.c junit.c markup.c report.c
        report_style.c result.c run_command.c runner.c screen_diff.c script_paths.c session.c
        slicer.c update.c workers.c
    USES backup recording script
    PRIVATE panel)
