add_layer(views
    SOURCES analysis_card.c analysis_marks.c bench_card.c board_view.c device_view.c folder_sheet.c
        game_card.c headline.c help_sheet.c rewind_sheet.c setting_sheets.c sheets.c
        stage.c status_bar.c voltage_plot.c
    USES chessboard desk widgets)
