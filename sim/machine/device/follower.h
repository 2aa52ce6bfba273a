// What makes sense of a firmware's output. The device knows nothing of any firmware; the profiles
// supply this. An implementation embeds the struct as its first member.
#pragma once

#include "board.h"

#include <stddef.h>

struct follower {
    // Of the whole implementation. That is plain data, and on the heap if it follows an image: a
    // snapshot or a twin is a copy.
    size_t size;

    // The firmware has started afresh, so nothing that it has shown or said holds any more.
    void (*forget)(struct follower *follower);

    // A byte on the serial line, on whichever thread runs the firmware.
    void (*hear)(struct follower *follower, uint8_t byte);

    // Something has changed. The device's observers are told afterwards.
    void (*look)(struct follower *follower, const struct board *board);

    void (*destroy)(struct follower *follower);

    // A sleeping processor usually means an idle device. `look` may set these where it does not.
    int64_t busy_until; // it may sleep before then, but would lose a key
    bool waits_awake;   // it waits for a key without sleeping
};
