// A chip on a board, with an image of tiny routines that each make one access and then loop.
// Between calls the CPU is awake. Its SysTick handler counts, and its fault handler is empty.
#pragma once

#include "chip_state.h"

// The handler of the chip's interrupts counts too, and then writes `value` to `address`.
struct acknowledgement {
    uint32_t address, value;
};

extern struct board board;
extern struct chip *chip;

void probe_start(void);
void probe_stop(void);

void probe_pass(int64_t duration);
void probe_apply(struct board_input input);

// These take 2 µs.
uint32_t peek(uint32_t address);
void poke(uint32_t address, uint32_t value);
uint32_t peek_sized(uint32_t address, uint32_t size);
void poke_sized(uint32_t address, uint32_t size, uint32_t value);

// From now on the CPU sleeps between interrupts.
void probe_sleep(void);

void probe_enable_interrupt(uint32_t number, struct acknowledgement acknowledgement);
uint32_t probe_interrupts(void);

// The names of the rules that were broken, each followed by a space.
const char *probe_warnings(void);

// What the serial line has carried.
const char *probe_received(void);

// NULL, or why the chip has stopped.
const char *probe_failure(void);
