// What a backup RAM holds, as the built-in firmware's own decoder reads it.
#pragma once

#include "backup_ram.h"
#include "save.h"

struct saved_state {
    bool has_settings; // or else `settings` are the factory's
    struct settings settings;
    enum save_kind kind;
    struct game game; // for SAVE_AUTOMATIC and SAVE_MANUAL
};

void saved_state_read(const struct backup_contents *contents, struct saved_state *state);
