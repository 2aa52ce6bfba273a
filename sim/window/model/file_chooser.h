// What the sheets for opening and saving do.
#pragma once

#include "model.h"

enum place {
    PLACE_UP,
    PLACE_HOME,
    PLACE_KEPT_GAMES,
    PLACE_COUNT
};

void file_chooser_go_to(struct model *model, enum place place);

// Enters a folder, or opens a file if that is what the sheet is for.
void file_chooser_choose(struct model *model, const struct folder_entry *entry);

// Writes what the sheet is for into the present folder, under a new name.
void file_chooser_save(struct model *model);
