// The keys, and their contacts, which may bounce for a while after each press and release.
#pragma once

#include "board_input.h"
#include "seeded.h"
#include "virtual_time.h"

#include <stdbool.h>

#define KEY_LONGEST_BOUNCE (50 * MILLISECOND)

struct key_contacts {
    uint32_t closed;     // bit n: that of pad_key n is closed
    int64_t bounce_time; // 0 for contacts that do not bounce
    int64_t settles_at[PAD_KEY_COUNT];
    int64_t bounces_at; // or NEVER
    struct seeded random;
};

void key_contacts_init(struct key_contacts *contacts, int64_t bounce_time, struct seeded random);

// The contact follows at once, and has settled after the bounce time.
void key_contacts_move_key(struct key_contacts *contacts, int64_t now, enum pad_key key, bool down);

// Call at `bounces_at`, with a bit for each key that is down.
void key_contacts_bounce(struct key_contacts *contacts, int64_t now, uint32_t keys);
