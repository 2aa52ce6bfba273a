// A file that is a body, which only grows, and an ending, which may change. Whenever the program
// is killed or the disk fills up, the file is one whole version, perhaps with spaces after it.
//
// A write within one page of the file cannot be torn and needs no new room on the disk. So
// changes are made in place while they fit the page, and else the file is replaced as a whole.
#pragma once

#include "problem.h"
#include "text_buffer.h"

// Start with the path, which stays the caller's, and zeros.
struct growing_file {
    const char *path;
    size_t body_length; // on the disk
    size_t length;
};

// False if the change does not fit the page, or cannot be written. The file is then as it was.
bool growing_file_patch(struct growing_file *file, const struct text_buffer *body,
                        const struct text_buffer *ending);

bool growing_file_replace(struct growing_file *file, const struct text_buffer *body,
                          const struct text_buffer *ending, struct problem *problem);
