// A list of any length, of which only the rows in sight are drawn. One row is marked: the arrow and
// page keys move the mark, and Enter picks that row, as a click picks any.
#pragma once

#include "widgets.h"

#define ROW_LIST_NONE SIZE_MAX
#define ROW_LIST_ROW 26.0F

// What a list remembers from pass to pass. Zeroed, it is at its top.
struct row_list_place {
    float offset;
    size_t marked;
};

struct row_list {
    size_t count;
    const char *if_empty;
    bool takes_keys; // also without the focus, as when that is in the list's search field
    void (*draw_row)(const void *context, struct gui *gui, struct box row, size_t index);
    const void *context;
};

// Returns the row that was picked, or ROW_LIST_NONE.
size_t row_list_draw(struct gui *gui, struct box box, const struct row_list *list,
                     struct row_list_place *place);
