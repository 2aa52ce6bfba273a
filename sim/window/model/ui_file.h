// The part of ui_state.h that lasts from one start to the next, as JSON in the data folder. Start
// with a zeroed struct.
#pragma once

#include "text_buffer.h"
#include "ui_state.h"

#define UI_FILE_NAME "window.json"
#define UI_FILE_LIMIT (64 << 10)

struct ui_file {
    char *path;              // NULL while nothing is to be written
    struct text_buffer held; // what the file says, as it would be written
};

// No file is no problem. Of a faulty one, what comes before the fault counts, and it is never
// written over.
bool ui_file_read(struct ui_file *file, struct ui_state *ui, struct problem *problem);

// Writes only if something has changed.
bool ui_file_update(struct ui_file *file, const struct ui_state *ui, struct problem *problem);

void ui_file_free(struct ui_file *file);
