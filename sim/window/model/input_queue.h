// The user's inputs, until the driver gives them to the device. Start with a zeroed struct.
//
// Key presses, however short or overlapping, become ones that the device can see: one at a time,
// each long enough to count. A key stays down for as long as the user holds it, unless another is
// waiting. No key goes down while the firmware is starting, since it would be lost. What is done
// to the switch or on the bench goes before any key, and is due at once.
#pragma once

#include "situation.h"

#include <stddef.h>

struct tap {
    enum pad_key key;
    bool held;
};

struct input_queue {
    struct tap *taps;
    size_t first, end, capacity;
    bool first_is_down;
    int64_t free_at; // the earliest virtual time for the next change of a key
    enum pad_key last_key;
    int64_t last_key_free_at; // some firmware needs longer to see the same key again

    uint32_t resets;  // the board's count, as last seen
    int64_t reset_at; // when that changed

    struct board_input *others;
    size_t other_count, other_capacity;
};

void input_queue_press(struct input_queue *queue, enum pad_key key, bool held);
void input_queue_release(struct input_queue *queue, enum pad_key key);
void input_queue_release_all(struct input_queue *queue);
void input_queue_add_other(struct input_queue *queue, struct board_input input);

// When to look at the queue again: the present if an input is due, or NEVER. While time is
// `paused`, keys wait.
int64_t input_queue_due(const struct input_queue *queue, const struct device *device, bool paused);

// Removes an input that is due. False if there is none.
bool input_queue_take(struct input_queue *queue, const struct device *device, bool paused,
                      struct board_input *input);

// Nothing is waiting or down, and the pause after the last key is over.
bool input_queue_is_done(const struct input_queue *queue, const struct device *device);

// Forgets all inputs, and leaves the queue ready for another device.
void input_queue_free(struct input_queue *queue);
