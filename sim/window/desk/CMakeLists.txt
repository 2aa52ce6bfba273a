add_layer(desk
    SOURCES advice.c commands.c desk.c file_jobs.c folder_list.c game_jobs.c jobs.c kept_games.c
        new_files.c notices.c pacer.c play_on.c score_sheet.c rig.c tap_queue.c voltage_log.c
    USES analysis backup chessfile host_io operator recording)
