// The device's state. Private to this layer.
#pragma once

#include "device_chip.h"

// What only a device with a flash image has.
struct device_chip {
    const struct flash_image *image;
    struct cpu *cpu;
    struct chip_observer *observers;
    struct tracer *tracers;
    struct history *history; // NULL unless one is kept
    uint64_t effort; // for the history: ticks of clock() that the host has spent on the chip
    struct incident *first_incident, *latest_incident;
    bool trouble_injected; // since the chip started
};

struct device {
    struct board board;
    struct processor *processor;
    struct follower *follower;
    uint32_t resets; // the board's count when the follower last forgot
    struct device_observer *observers;
    const char *failure;
    bool tapping;
    bool in_call;    // of its driver, and so perhaps in a hook
    bool unfinished; // the chip may have more to do at the present instant
    char firmware_name[64];
    struct device_chip chip;
};

void device_chip_begin(struct device *device, const struct flash_image *image);
void device_chip_note_input(struct device *device, const struct board_input *input);
void device_chip_print(void *device, uint8_t byte);
void device_chip_note_fault(struct device *device);
void device_chip_forget_incidents(struct device *device);

// Runs the chip through the tracers' stops. False if one of them has ended the call.
bool device_tracers_run(struct device *device, int64_t until);
void device_tracers_take_turn(struct device *device);
void device_tracers_note_watchdog(struct device *device);

void history_destroy(struct history *history);
