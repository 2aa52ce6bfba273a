// A whole CT800: a board, a processor on it, and a follower of its firmware.
//
// The host applies inputs and lets virtual time pass; it has no other way in. The same inputs at
// the same times give the same run, however the time between them is sliced.
//
// Whoever drives the device (a script, the operator, the monkey) is a plain blocking program.
// Whoever watches it (recorder, trace, window) is an observer. A window's `pace` hook is where it
// waits for the wall clock and repaints, so any driver can run under a window unchanged.
#pragma once

#include "board.h"
#include "follower.h"

#include <stdbool.h>
#include <stdint.h>

#define DEVICE_TAP_DOWN (60 * MILLISECOND)
#define DEVICE_TAP_UP (150 * MILLISECOND)

struct call_stack;
struct device;
struct flash_image;

// Any hook may be NULL. All but the last two are called on the host's thread. A hook only looks:
// if it applies an input or lets time pass all the same, the device fails.
struct device_observer {
    void *context;
    void (*before_input)(void *context, const struct device *device,
                         const struct board_input *input);

    // Something may have changed: an output, idleness, a serial line, or an input was applied.
    // No state that lasts any time at all is missed.
    void (*after_change)(void *context, const struct device *device);

    // Before time passes. It may lower `*until`, though not below the present, and so give
    // its driver a turn. Returning false cancels the step.
    bool (*pace)(void *context, const struct device *device, int64_t *until);

    // Before the firmware stores a byte in the backup RAM, on whichever thread runs it.
    void (*before_backup_write)(void *context, const struct device *device, uint32_t offset,
                                uint8_t byte);

    // Likewise before it stores a word in one of the clock's backup registers.
    void (*before_register_write)(void *context, const struct device *device, uint32_t index,
                                  uint32_t value);

    struct device_observer *next; // the device's own
};

// With `image` NULL it runs the built-in firmware. The image must outlive the device, which
// takes the follower over.
struct device *device_create(const struct board_setup *setup, const struct flash_image *image,
                             struct follower *follower);
void device_destroy(struct device *device);

// The observer stays the caller's, and must last until it is removed or the device is destroyed.
void device_add_observer(struct device *device, struct device_observer *observer);
void device_remove_observer(struct device *device, struct device_observer *observer);

const struct board *device_board(const struct device *device);
const struct follower *device_follower(const struct device *device);
int64_t device_now(const struct device *device);

// Such as "ct800-sim 1.0.0 3fa9c210" or "image 0c31d8f4". Any change to the firmware changes it.
const char *device_firmware_name(const struct device *device);

// NULL, or why the processor cannot go on. A failure is final.
const char *device_failure(const struct device *device);

// Where the firmware was at the failure, or NULL. backtrace.h puts it into words.
const struct call_stack *device_call_stack(const struct device *device);

void device_apply(struct device *device, const struct board_input *input);
void device_set_key(struct device *device, enum pad_key key, bool down);

// --- Letting time pass. Each returns false if the device failed or a pace hook cancelled.

// Runs until that time or the next change, whichever is first; a pace hook may end it sooner.
bool device_step(struct device *device, int64_t until);

bool device_run_to(struct device *device, int64_t until);

// Runs until the device is ready for a key, or to the deadline.
bool device_run_until_ready(struct device *device, int64_t deadline);

// Down for 60 ms, then up for 150 ms. The key is released even if this fails.
bool device_tap(struct device *device, enum pad_key key);

// Idle, or without power, where waiting would be no use.
bool device_is_ready(const struct device *device);

// The firmware waits for a key, as far as the board and the follower can tell, and no tap is under
// way.
bool device_is_idle(const struct device *device);
