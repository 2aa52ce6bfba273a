// Data on its way between two processes of this program. Plain data is put in with
// text_append_bytes. What is taken out must be what was put in, in the same order.
#pragma once

#include "text_buffer.h"

// Start with `struct packet_reader reader = {packet->bytes}`.
struct packet_reader {
    const char *next;
};

void packet_put_text(struct text_buffer *packet, const struct text_buffer *text);

void packet_take(struct packet_reader *reader, void *data, size_t size);

// The caller frees the text.
struct text_buffer packet_take_text(struct packet_reader *reader);
