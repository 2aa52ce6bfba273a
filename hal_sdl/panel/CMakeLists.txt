add_subdirectory(canvas)

add_executable(generate_lcd_font generator/generate_lcd_font.c)
add_custom_command(OUTPUT lcd_font.c
    COMMAND generate_lcd_font ${PROJECT_SOURCE_DIR}/assets/lcd-font.txt lcd_font.c
    DEPENDS generate_lcd_font ${PROJECT_SOURCE_DIR}/assets/lcd-font.txt)

add_layer(panel GENERATED lcd_font.c USES board canvas host)
