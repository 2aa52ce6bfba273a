// The system's conversion between encodings, for encoding.c.
#pragma once

#include "text_buffer.h"

struct converter;

// The names are iconv's. NULL if the system lacks one of them.
struct converter *converter_open(const char *from, const char *to);
void converter_close(struct converter *converter);

// Converts until the input ends, or has no meaning in either encoding. Returns how many bytes that
// was. `output` may be NULL.
size_t converter_run(struct converter *converter, const char *input, size_t length,
                     struct text_buffer *output);
