add_core_layer(game SOURCES backup_copy.c ending.c game.c game_clock.c move_index.c played_move.c
    save.c settings.c storage.c USES chess PRIVATE hal)
