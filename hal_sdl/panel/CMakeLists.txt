add_subfolders()

add_executable(lcd_font_generator lcd_font_generator.c)
add_custom_command(OUTPUT lcd_font.c
    COMMAND lcd_font_generator ${PROJECT_SOURCE_DIR}/assets/lcd-font.txt lcd_font.c
    DEPENDS lcd_font_generator ${PROJECT_SOURCE_DIR}/assets/lcd-font.txt)

add_layer(panel SOURCES front_panel.c lcd_font.c lcd_glass.c woodwork.c USES board canvas)
add_layer(host_io SOURCES buzzer_tone.c host_keyboard.c host_sound.c host_window.c
    USES board canvas PkgConfig::SDL2)
