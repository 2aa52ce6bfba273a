// What a flash image did that the real chip or display would not put up with, or that the emulator
// does not model. Each is kept once, from the first time that it happened, over all resets.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define WARNINGS_MOST 64 // later ones are dropped

struct warning {
    uint32_t rule_number, subject; // these tell one warning from another
    bool tolerated;                // beyond the documents, but known to work on this board
    int64_t at;
    uint32_t pc;      // of the instruction that did it
    uint32_t address; // of the register
    char rule[24];    // such as "clock-gate"
    char register_name[32];
    char text[256]; // sentences: what happened, and what the real part would do
};

struct warnings {
    uint32_t count;
    struct warning list[WARNINGS_MOST];
};
