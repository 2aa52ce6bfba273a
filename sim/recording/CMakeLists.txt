add_layer(recording SOURCES growing_file.c recorder.c recording.c trace.c USES device PRIVATE script)
