add_layer(board SOURCES backup_ram.c board.c board_input.c hd44780.c lcd_frame.c pack.c seeded.c
    supply.c)
