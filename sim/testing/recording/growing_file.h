// A recording's file: a body that only grows, a short tail that may change, and a fixed closing.
// Whenever the program is killed or the disk fills up, it holds a whole body and the closing, with
// or without the tail. Spaces may stand wherever the body once ended.
//
// A write within one page of a file cannot be torn. So the file keeps a reserve of spaces before
// its closing, and each change is written into one page of that. Only when the reserve is used up
// is the file replaced, with a reserve in proportion, so the work grows as the body does.
#pragma once

#include "problem.h"
#include "text_buffer.h"

// Start with the two texts, which stay the caller's, and zeros.
struct growing_file {
    const char *path;
    const char *closing;

    size_t body_written; // bytes of the body
    size_t tail_at, tail_length;
    size_t reserve_end; // 0 if there is no reserve
};

// A pipe can be written only once, so this leaves it alone.
bool growing_file_update(struct growing_file *file, const struct text_buffer *body,
                         const char *tail, struct problem *problem);

// The same, leaving no spaces.
bool growing_file_write_tidy(struct growing_file *file, const struct text_buffer *body,
                             const char *tail, struct problem *problem);
