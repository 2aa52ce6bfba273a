// Growing text or bytes. Start with `struct text_buffer text = {0}`.
#pragma once

#include "problem.h"

#include <stddef.h>

struct text_buffer {
    char *bytes; // NULL before the first append; from then on a NUL follows the last byte
    size_t length;
    size_t capacity;
};

void text_append(struct text_buffer *text, const char *string);
void text_append_bytes(struct text_buffer *text, const void *bytes, size_t count);
void text_append_char(struct text_buffer *text, char character);
PRINTF_LIKE(2) void text_append_format(struct text_buffer *text, const char *format, ...);

// The contents, never NULL.
const char *text_string(const struct text_buffer *text);

// Drops what lies beyond this length.
void text_truncate(struct text_buffer *text, size_t length);

// Leaves the buffer empty and ready for use.
void text_free(struct text_buffer *text);
