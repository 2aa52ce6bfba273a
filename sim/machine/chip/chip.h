// A flash image on an emulated STM32F405, as a processor for the board.
//
// Every instruction takes 1.7 cycles. The chip reaches the board through its pins only.
// chip_parts.c lists its parts and their models, chip_rules.c the rules that those check. A broken
// rule, and any use of what is not modelled, becomes one of the board's warnings.
#pragma once

#include "board.h"
#include "flash_image.h"
#include "processor.h"

// The board must outlive it.
struct processor *chip_create(struct board *board, const struct flash_image *image);

// --- For debugging tools. `processor` must come from chip_create.

// After cpu_stop(), `run` returns at once. Calling it again goes on as if nothing had happened.
struct cpu *chip_cpu(struct processor *processor);

// For the CPU's hooks, in which board->now lags behind: the time of the present instruction.
int64_t chip_instruction_time(struct processor *processor);

// `size` is 1, 2 or 4; false if nothing is there. Peeking makes no difference to the run. Poking
// changes the flash like RAM, and a register as the program's write would.
bool chip_peek(struct processor *processor, uint32_t address, uint32_t size, uint32_t *value);
bool chip_poke(struct processor *processor, uint32_t address, uint32_t size, uint32_t value);

// Bit n is the level of pin n, on ports A, B and C.
struct chip_pin_levels {
    uint16_t ports[3];
};

// Any may be NULL. board->now is the time of the event.
struct chip_probes {
    void *context;
    void (*pins_changed)(void *context, struct chip_pin_levels levels);
    void (*itm_byte)(void *context, uint8_t byte); // written to stimulus port 0
    void (*before_restart)(void *context); // the registers and the RAM are still the old ones
};

// Probes change nothing in a run. `pins_changed` is called at once, with the present levels.
void chip_set_probes(struct processor *processor, struct chip_probes probes);
