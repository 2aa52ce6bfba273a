// Unicorn's Cortex-M4, as the referee for a machine.
#pragma once

#include "machine.h"

#include <unicorn/unicorn.h>

enum outcome {
    OUTCOME_EXECUTED,
    OUTCOME_REFUSED, // no instruction
    OUTCOME_BAD_ADDRESS,
    OUTCOME_EXCEPTION,
};

struct reference {
    uc_engine *engine;
    uc_context *at_reset;
    uint8_t ram[MACHINE_BYTES];
};

void reference_open(struct reference *reference);
void reference_close(struct reference *reference);

// Copies the machine's state and runs from its `pc`: one instruction if `end` is 0, else to `end`.
enum outcome reference_run(struct reference *reference, const struct machine *machine,
                           uint32_t end);

// NULL, or the name of the first thing in which the machine differs.
const char *reference_difference(const struct reference *reference, const struct machine *machine);
