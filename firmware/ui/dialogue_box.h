// How a dialogue looks: a frame with its caption and keys, round two centred lines.
#pragma once

#include "line.h"
#include "screen.h"

#define DIALOGUE_WIDTH (SCREEN_COLUMNS - 2)

struct dialogue {
    const char *caption;
    const char *first, *second;
    uint32_t keys; // of these, EN, CL and POS are shown
};

void dialogue_box_draw(struct screen *screen, const struct dialogue *dialogue);

// "first / second", by which the serial line names it.
struct line dialogue_box_name(const struct dialogue *dialogue);
