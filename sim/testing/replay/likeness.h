// Whether a device is where a recording's device was, though their timing differs.
#pragma once

#include "replay.h"

// How much sooner or later than recorded a device may draw or switch a lamp.
#define LIKENESS_LEEWAY (250 * MILLISECOND)

// What the device shows now.
struct sight {
    struct device_state state;
    struct screen_text text;
    enum form_kind kind;
};

void likeness_look(const struct replay *replay, struct sight *sight);

bool likeness_ends_by_itself(enum form_kind kind);

bool likeness_timing_may_differ(const struct replay *replay);

// With another engine or other timing, a search may find other scores and lines.
bool likeness_ignores_search(const struct replay *replay);

// The computer has thought or moved since the latest key.
bool likeness_computer_has_acted(const struct replay *replay);

// The moment is a notice that covers a search or its move, and the positions differ only by that
// move. It is then judged when the notice has gone.
bool likeness_hides_a_reply(const struct replay *replay, const struct moment *moment);

// Puts into the replay's `wrong` each check that does not hold, clocks and leeway allowed for.
void likeness_compare(struct replay *replay, const struct moment *moment,
                      const struct sight *sight);

enum passing {
    NOT_PASSED,
    PASSED,           // it has been there, and is a little further on
    PASSED_WITH_KEYS, // and the keys of that moment were for a screen that is gone
};

enum passing likeness_passing(struct replay *replay, const struct moment *moment,
                              const struct sight *sight);
