add_subfolders()

add_layer(window
    SOURCES play_command.c window.c window_events.c window_frame.c window_icon.c window_pace.c
        window_watch.c
    USES backup device support
    PRIVATE chessfile views)
