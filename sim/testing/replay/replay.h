// Replays a recording on a firmware that may have changed.
//
// The runner takes each step at its recorded time plus a shift. The shift is 0 for as long as the
// device keeps the recorded timing, so then all comes out as it did. Where the device is late, the
// replay waits and the shift grows, which keeps the later pauses. Where it is early, the replay
// stays on the recorded time, and leaves out keys that were meant for a search that is over.
#pragma once

#include "lookback.h"
#include "ramp_hold.h"
#include "steering.h"
#include "text_buffer.h"

struct replay_options {
    bool exact;   // by the recorded times alone, even if the firmware is another
    bool steers;  // puts the recorded move in place of a different one of the computer's
    bool updates; // texts and lamps are to be rewritten, so a different one is not waited for
};

enum replay_verdict {
    REPLAY_MATCHES,
    REPLAY_DIFFERS,    // in the checks of `wrong`
    REPLAY_OTHER_MOVE, // the problem names both
    REPLAY_DERAILED,   // only with `updates`: it differs so that no update may approve it
    REPLAY_CANNOT_STEER,
    REPLAY_STOPPED, // the device has failed, or a pace hook has cancelled
};

// What has happened since the latest key that was not given to a search.
struct turn {
    int64_t pressed_as_recorded;
    uint64_t position_key; // at that key
    int64_t pressed_at;
    enum pad_key key;
    bool was_cut_short; // by GO
    bool was_steered;
    bool has_resigned; // in the recording only, and that is allowed for
};

// The first moment that differed only in what the search decides, such as its score. The replay
// goes on from there, since a different move may follow, and that tells the user more.
struct other_score {
    const struct step *step; // NULL if there has been none
    struct condition wrong;
    struct device_state state;
};

struct replay {
    struct device *device;
    struct replay_options options;

    // After a verdict other than REPLAY_MATCHES.
    struct condition wrong;
    struct device_state state;

    struct other_score other_score;
    struct text_buffer steered; // a line for each move that was put right
    size_t steered_count;
    bool knows_timing;   // the recording has told when a start-up ended, as older ones do not
    bool timing_differs; // outside searches

    bool goes_by_events; // the present step
    int64_t shift;
    struct turn turn;
    struct moment moment;        // the latest; its step is NULL before the first
    struct screen_text shown;    // by the device at that moment
    bool drops_presses;          // until the next moment
    const struct step *withheld; // a press that was left out since the latest moment, or NULL
    struct lookback lookback;    // attached at the first step that is replayed by events
    struct steering steering;
    struct ramp_hold ramp_hold;
};

// The struct must stay where it is for as long as the device lasts.
void replay_begin(struct replay *replay, struct device *device, struct replay_options options);
void replay_free(struct replay *replay);

// When the step is due on the device's clock, or STEP_UNSET. Call it before each step.
int64_t replay_due_time(struct replay *replay, const struct step *step);

// At the due time of a step that is a moment. It waits for no longer than `timeout`.
enum replay_verdict replay_check(struct replay *replay, const struct step *step, int64_t timeout,
                                 struct problem *problem);

// At the due time of an input. False if it is to be left out. It may let some time pass.
bool replay_admit(struct replay *replay, const struct step *step);
