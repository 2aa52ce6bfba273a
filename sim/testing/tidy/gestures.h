// A recording as what a person did, and what the screen showed after it.
#pragma once

#include "moment.h"
#include "operator.h"

enum gesture_kind {
    GESTURE_KEY,       // a tap on a device that waits for one
    GESTURE_MOVE,      // the taps of a whole move
    GESTURE_INTERRUPT, // a tap during a search
    GESTURE_INPUT,     // any other input, and a key that was held meanwhile
};

struct gesture {
    enum gesture_kind kind;
    const struct step *step; // its last press, or its input
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    int key_count;

    struct moment before;  // its first input
    struct moment at_once; // when its last key was released; else the same as `before`
    struct moment after;   // before the next gesture, or at the end
    const char *fen;       // the latest that the recording has named by then, or NULL
};

struct gestures {
    struct gesture *list; // the caller frees it, also after a failure
    size_t count, capacity;
    struct moment last; // of the recording
};

// Keys that had no effect are left out. False if the file is not as a recorder writes it.
bool gestures_read(struct gestures *gestures, const struct script_file *recording,
                   const struct screen_forms *forms, struct problem *problem);
