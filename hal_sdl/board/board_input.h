// Everything that can be done to the board from outside. A list of these, with their times,
// reproduces a run exactly.
#pragma once

#include "supply.h"

#include <stdint.h>

// Row by row from the top left, then the separate light key.
// clang-format off
enum pad_key {
    PAD_A1,   PAD_B2,    PAD_C3,  PAD_D4,
    PAD_E5,   PAD_F6,    PAD_G7,  PAD_H8,
    PAD_MENU, PAD_INFO,  PAD_POS, PAD_GO,
    PAD_LEFT, PAD_RIGHT, PAD_CL,  PAD_EN,
    PAD_LIGHT,
    PAD_KEY_COUNT
};
// clang-format on

enum fault {
    // Lasting, until repaired.
    FAULT_ROM,       // a bit of the flash reads wrongly
    FAULT_RAM,       // a bit of the RAM is stuck
    FAULT_CLOCK,     // the crystal does not start
    FAULT_OVERCLOCK, // the flash reads wrongly above 168 MHz
    // One-off.
    FAULT_HANG,  // the processor loops until it is reset
    FAULT_CRASH, // it takes a fault exception
    FAULT_RESET_PIN,
    FAULT_SOFTWARE_RESET,
    FAULT_BACKUP_BIT,
    FAULT_BACKUP_LOST,
    // Only for repairing: both fuses.
    FAULT_FUSE,
    FAULT_COUNT
};

extern const char *const pad_key_names[PAD_KEY_COUNT];
extern const char *const fault_names[FAULT_COUNT];

// Takes the first key from the program's own list of names, such as "MENU B2 A1".
enum pad_key pad_key_take(const char **names);

struct fault_input {
    enum fault kind;
    uint32_t offset; // for FAULT_BACKUP_BIT: below BACKUP_RAM_BYTES
    uint32_t bit;    // 0 to 7
};

enum input_kind {
    INPUT_PRESS,          // key
    INPUT_RELEASE,        // key
    INPUT_POWER,          // source
    INPUT_FIT_PACK,       // pack
    INPUT_CELL_VOLTS,     // volts
    INPUT_NOISE,          // millivolts, either way, on the reading of the whole supply
    INPUT_REVERSED_CELLS, // count, 0 to 4
    INPUT_USB_VOLTS,      // millivolts
    INPUT_CUT_POWER,      // count of backup bytes still to be written; leaves the switch off
    INPUT_FAULT,          // fault
    INPUT_REPAIR,         // fault: a lasting one or the fuse
};

// The sender checks the ranges given here and in supply.h and pack.h.
struct board_input {
    enum input_kind kind;
    union {
        enum pad_key key;
        enum power_source source;
        struct pack_model pack;
        struct forced_volts volts;
        int32_t millivolts;
        uint32_t count;
        struct fault_input fault;
    };
};

struct board;

void board_apply(struct board *board, const struct board_input *input);
