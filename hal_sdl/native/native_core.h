// What native_hal.c needs from the firmware's thread. Private to this layer.
#pragma once

#include "board.h"

#include <stdbool.h>
#include <stdint.h>

// What the real chip keeps in registers. It starts afresh with each reset.
struct native_chip {
    struct board *board;
    int64_t started_at;
    bool on_internal_oscillator;
    int64_t watchdog_period; // 0 until started
    uint32_t keys_last_read;
};

// The chip of the calling firmware thread.
struct native_chip *native_chip(void);

// These three return only if the chip was neither reset nor switched off meanwhile.
void native_work(int64_t duration);
void native_sleep(int64_t until); // or until the keys differ from keys_last_read
void native_check_reset(void);
