// One line of text that the user can change.
#pragma once

#include "widgets.h"

struct text_field {
    const char *name; // for gui_describe()
    const char *text; // UTF-8, shorter than GUI_TEXT_SIZE
    const char *hint; // shown while it is empty

    // Set by text_field_draw()
    bool has_focus;
    char edited[GUI_TEXT_SIZE];
};

// True if the user has changed the text into `edited`.
bool text_field_draw(struct gui *gui, struct box box, struct text_field *field);
