// What the user gets to see of a search: live, and afterwards.
#pragma once

#include "console.h"
#include "engine.h"

// The search behind the computer's last move.
struct last_search {
    enum {
        SEARCH_NONE,
        SEARCH_BOOK,
        SEARCH_DONE
    } kind;
    int32_t ply;
    struct engine_line best;
    int32_t selective_depth;
};

// The analysis screen. A report whose line is empty shows as no evaluation yet.
void search_screen_draw(struct screen *screen, const struct engine_report *report,
                        int32_t move_number, uint32_t seconds);

// The STAT dialogue, and from it the principal variation.
void search_screen_show_last(struct console *console, const struct last_search *search);
