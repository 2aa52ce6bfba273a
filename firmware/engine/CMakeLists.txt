add_subfolders()

add_core_layer(engine SOURCES engine.c eval.c eval_endings.c eval_pawns.c eval_terms.c
    eval_weights.c king_hunt.c level.c level_1k.c move_picker.c network.c network_weights.c
    quick_reply.c quiescence.c quiet_moves.c search.c search_clock.c search_correction.c
    search_evaluation.c search_frame.c search_history.c search_root.c search_selection.c
    search_shortcuts.c threats.c transposition.c
    USES chess kpk)
