// The frame round the steps of a script that the program writes.
#pragma once

#include "board.h"
#include "text_buffer.h"

#define SCRIPT_STEP_SEPARATOR ",\n    "

// What follows the last step.
#define SCRIPT_CLOSING "\n  ]\n}\n"

// The texts and the board's backup RAM may be NULL.
struct script_opening {
    const char *name;
    const char *firmware, *engine;
    struct board_setup board;
    bool invariants;
};

// Appends everything up to the bracket that opens the steps.
void script_write_opening(struct text_buffer *json, const struct script_opening *opening);

// Begins a line for the next step, which the caller appends.
void script_write_step_line(struct text_buffer *json, bool is_first);
