// What runs on a board: the firmware core compiled for the host, or a flash image on an emulated
// chip. An implementation embeds this struct as its first member.
#pragma once

#include <stdint.h>

struct call_stack;

struct processor {
    // Runs the firmware, and board_advance with it, until board->now is `until` or
    // board->changed is set. It is called only while the board is powered, and starts the firmware
    // afresh whenever board->resets has moved on.
    //
    // It returns only once the firmware has done all that it does at that very instant. So where
    // the calls begin and end makes no difference, and a call with `until` equal to the present
    // time just lets the firmware react to an input.
    //
    // Returns NULL, or why it cannot go on. That text lives as long as the processor.
    const char *(*run)(struct processor *processor, int64_t until);

    void (*destroy)(struct processor *processor);

    // Where the firmware was when `run` failed. NULL until then, or if that is not known.
    const struct call_stack *failed_at;
};
