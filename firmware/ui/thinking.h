// The device while it thinks. The engine and the mate solver call back into here every 1 to 2 ms,
// which keeps the keys, the clocks, the screen and the battery watch going.
#pragma once

#include "session.h"

struct thinking {
    // The caller sets these and leaves the rest zero.
    struct session *session;
    uint32_t keys; // GO, and perhaps INFO
    bool live;     // the search information is shown, not the game screen; INFO toggles it

    struct engine_report report; // the latest
    uint32_t started_at;         // on console.play_ms
    uint32_t shown_seconds;
    bool needs_drawing;
    bool go_was_pressed;
};

// Raises the CPU clock and shows the screen.
void thinking_begin(struct thinking *thinking);

// Lets the work's time pass, and looks after the device.
void thinking_poll(struct thinking *thinking, uint32_t cycles);

// The same asleep, for when there is nothing left to work out.
void thinking_rest(struct thinking *thinking);

// Time spent in dialogues does not count.
uint32_t thinking_elapsed_ms(const struct thinking *thinking);

// Searches the game's position. The caller fills in the request's limits. The result is left in
// `report`, and as the session's last search.
void thinking_search(struct thinking *thinking, struct engine_request *request);
