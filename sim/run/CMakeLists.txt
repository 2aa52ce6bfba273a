add_layer(run
    SOURCES batch.c failure_text.c file_check.c file_verbs.c harness.c invariants.c overwrites.c
        request.c run_command.c runner.c script_paths.c script_run.c slicer.c step_lines.c update.c
    USES backup desk recording report script sweep workers
    PRIVATE operator panel window)
