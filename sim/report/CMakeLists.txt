add_custom_command(OUTPUT report_style.c
    COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/report.css -DSYMBOL=report_style
        -P ${PROJECT_SOURCE_DIR}/hal_sdl/panel/canvas/embed.cmake
    DEPENDS report.css)

add_layer(report
    SOURCES film.c junit.c markup.c report.c report_style.c result.c screen_diff.c
    USES script)
