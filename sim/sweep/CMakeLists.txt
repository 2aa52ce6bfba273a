add_layer(sweep
    SOURCES cut_script.c recovery.c sweep.c write_log.c
    USES recording report
    PRIVATE workers)
