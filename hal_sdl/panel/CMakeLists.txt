add_subdirectory(canvas)

generate(generate_lcd_font lcd_font.c INPUTS ${PROJECT_SOURCE_DIR}/assets/lcd-font.txt)

add_layer(panel GENERATED lcd_font.c USES board canvas host)
