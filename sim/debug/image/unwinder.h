// Walks up an image's stack, from the running function through its callers and through the frames
// of exceptions.
//
// It goes by the DWARF tables where the symbols have them. Elsewhere it reads the function's
// prologue, and failing that searches the stack for a return address; such frames are guesses.
//
//     struct unwinder unwinder = unwinder_begin(core, symbols);
//     do { use(unwinder.frame); } while (unwinder_next(&unwinder));
#pragma once

#include "core.h"
#include "image_symbols.h"

struct stack_frame {
    uint32_t address;        // of the running or interrupted instruction, or of the call
    uint32_t interrupted_by; // the exception that the frame before this one handles, or 0
    bool is_guess;
};

struct unwinder {
    struct stack_frame frame;

    struct core core; // with the registers as they were in that frame, as far as they are known
    const struct image_symbols *symbols;
    bool link_is_live; // LR has not been overwritten by a call
};

struct unwinder unwinder_begin(const struct core *core, const struct image_symbols *symbols);

// False at the outermost frame, or where the stack makes no sense.
bool unwinder_next(struct unwinder *unwinder);
