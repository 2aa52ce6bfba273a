// Turns the user's key presses, however short or overlapping, into ones that the device can see:
// one at a time, each long enough to count. Start with a zeroed struct.
//
// A key stays down for as long as the user holds it, unless another is waiting.
#pragma once

#include "situation.h"

#include <stddef.h>

struct tap {
    enum pad_key key;
    bool held;
};

struct tap_queue {
    struct tap *taps;
    size_t first, end, capacity;
    bool first_is_down;
    int64_t free_at; // the earliest virtual time for the next change
};

void tap_queue_add(struct tap_queue *queue, enum pad_key key, bool held);
void tap_queue_release(struct tap_queue *queue, enum pad_key key);
void tap_queue_release_all(struct tap_queue *queue);

// Presses or releases a key if that is due. Returns the time to call again, or NEVER.
int64_t tap_queue_work(struct tap_queue *queue, struct device *device);

// Nothing is waiting or down, and the pause after the last key is over.
bool tap_queue_is_done(const struct tap_queue *queue, const struct device *device);

// Forgets all taps, and leaves the queue ready for another device.
void tap_queue_free(struct tap_queue *queue);
