// What a device has lately shown. A device that is ahead of its recording may have been where the
// recording is, and have gone on.
#pragma once

#include "moment.h"

#define LOOKBACK_SCREENS 64

struct past_screen {
    struct screen_text text;
    bool was_thinking;
    bool was_recorded; // a moment has matched it
};

// Times are the device's, unless they are named otherwise.
struct past_lamp {
    bool is_on;
    int64_t on_at, off_at;
    int64_t shift_when_lit;
    int64_t off_as_recorded;
    bool lit_by_itself; // and not in answer to a key
};

struct lookback {
    struct past_screen screens[LOOKBACK_SCREENS]; // the last is the present one
    int screen_count;
    int64_t screen_since; // clocks and the search's news aside
    struct past_lamp lamps[STATE_MEMBER_COUNT];
    int64_t pressed_at; // the latest key
    int64_t thought_at; // the latest change during a search
    uint64_t searched;  // the key of the position in which the latest search began
    int64_t started_at; // when it first was idle after the latest reset, or NEVER

    const int64_t *shift;
    uint32_t resets;
    bool was_thinking;
    struct lcd_frame frame;
    struct device_observer observer;
};

// `*shift` is how far the device's time is ahead of the recording's. Both must stay where they
// are for as long as the device lasts.
void lookback_attach(struct lookback *lookback, struct device *device, const int64_t *shift);

// Whether one of the screens matches the moment. It is then marked as recorded.
bool lookback_find(struct lookback *lookback, const struct moment *moment, bool ignores_search);

// Whether a search has shown something that no moment has matched.
bool lookback_has_unmatched_search(const struct lookback *lookback);

// False from when the firmware has its move, though the screen may not show that yet.
bool lookback_search_goes_on(const struct lookback *lookback, const struct device *device);

// The present screen is the recorded one, so those before it no longer count.
void lookback_catch_up(struct lookback *lookback);
