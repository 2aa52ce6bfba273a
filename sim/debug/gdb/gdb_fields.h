// The fields within a packet of GDB's remote protocol. Each `take` moves on if it succeeds.
#pragma once

#include "text_buffer.h"

#include <stdint.h>

#define GDB_ERROR "E01"

// What is left of a packet.
struct fields {
    const char *next, *end;
};

struct fields fields_of(const struct text_buffer *packet);
size_t fields_left(const struct fields *fields);

bool fields_take_text(struct fields *fields, const char *text);

// Hexadecimal, with the highest digit first. False beyond 32 bits.
bool fields_take_number(struct fields *fields, uint32_t *number);

// Two hexadecimal digits for each byte.
bool fields_take_bytes(struct fields *fields, uint8_t *bytes, size_t count);
void fields_append_bytes(struct text_buffer *packet, const uint8_t *bytes, size_t count);

// The bytes as they are, but for those that "}" escapes.
bool fields_take_binary(struct fields *fields, uint8_t *bytes, size_t count);
