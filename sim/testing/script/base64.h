// Bytes as text, by RFC 4648.
#pragma once

#include "text_buffer.h"

#include <stdint.h>

void base64_encode(struct text_buffer *text, const uint8_t *bytes, size_t count);

// Appends the bytes. White space is skipped, and the padding may be missing.
bool base64_decode(const char *text, struct text_buffer *bytes);
