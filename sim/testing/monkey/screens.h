// Which screens the monkey has reached, and how often.
#pragma once

#include "situation.h"

#include <stddef.h>

#define SCREEN_NAME_SIZE (SITUATION_TEXT_SIZE + 16)
#define MOST_SCREENS 256 // twice as many as the firmware has

struct screen_visits {
    char name[SCREEN_NAME_SIZE];
    uint64_t count;
};

// Plain data, sorted by name. Start with zeros.
struct screens {
    struct screen_visits visits[MOST_SCREENS];
    size_t count;
    char last[SCREEN_NAME_SIZE];
};

// Counts a visit if the screen is another than at the last call.
void screens_note(struct screens *screens, const struct situation *situation);

void screens_merge(struct screens *screens, const struct screens *more);
void screens_print(const struct screens *screens);
