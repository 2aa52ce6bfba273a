// Seeded random programs that loop, branch, call, and reach for memory inside and outside the map.
#pragma once

#include "random_code.h"

#define PROGRAM_HALFWORDS 512
#define SECOND_RAM 0x10000000U // which the programs expect too, of MACHINE_BYTES

struct program {
    uint16_t halfwords[PROGRAM_HALFWORDS];
    size_t count;
};

// It starts at MACHINE_START, and goes back there at its end.
void random_program(struct seeded *dice, const struct cpu_decoder *decoder,
                    struct program *program);
