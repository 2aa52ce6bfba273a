// What calls and function prologues look like in Thumb code, for unwinding without tables.
#pragma once

#include "core.h"

#define THUMB_UNKNOWN_TARGET 0

struct thumb_call {
    uint32_t address;
    uint32_t target; // THUMB_UNKNOWN_TARGET for a call through a register
};

// False if `link` is no value that a call leaves in LR.
bool thumb_call_before(const struct core *core, uint32_t link, struct thumb_call *call);

// What a function has put on the stack.
struct thumb_frame {
    uint32_t size;
    bool holds_link;
    uint32_t link_offset; // from the stack pointer
};

// The frame that the code from `start` up to `pc` has made. False if that cannot be one function.
bool thumb_frame_between(const struct core *core, uint32_t start, uint32_t pc,
                         struct thumb_frame *frame);

// The nearest instruction before `pc` that saves LR, if there is one within a function's length.
bool thumb_find_prologue(const struct core *core, uint32_t pc, uint32_t *start);

// How many bytes the instruction takes off the stack, if it is a POP.
uint32_t thumb_popped_bytes(const struct core *core, uint32_t address);
