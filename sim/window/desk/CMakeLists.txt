add_layer(desk
    SOURCES advice.c commands.c desk.c file_jobs.c folder_list.c game_jobs.c jobs.c new_files.c
        pacer.c score_sheet.c rig.c tap_queue.c voltage_log.c
    USES analysis backup chessfile host_io operator recording)
