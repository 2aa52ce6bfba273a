add_core_layer(ui
    SOURCES
        analysis_turn.c announce.c computer_turn.c console.c dialogue.c dialogue_box.c editor.c
        editor_pages.c editor_pieces.c firmware.c game_over.c game_screen.c line.c load_test.c
        mate_search.c menu.c menu_actions.c menu_option.c move_entry.c move_text.c overclock.c
        position_pages.c search_screens.c session.c shutdown.c start_up.c thinking.c user_turn.c
        viewer.c
    USES hal
    PRIVATE book drivers engine game mate)
target_compile_definitions(ui PRIVATE FIRMWARE_TITLE="CT800 V${PROJECT_VERSION}")
