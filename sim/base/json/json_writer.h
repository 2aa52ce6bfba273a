// Appends JSON to a text, on one line and spaced as people write it. Each function puts a comma
// first unless it is the first item, and then `name` unless that is NULL.
#pragma once

#include "text_buffer.h"

#include <stdint.h>

// For a value that is written next, with no name of its own.
void json_write_name(struct text_buffer *json, const char *name);

// `bracket` is '{' or '['. The caller appends the closing one.
void json_write_open(struct text_buffer *json, const char *name, char bracket);

void json_write_text(struct text_buffer *json, const char *name, const char *text);
void json_write_flag(struct text_buffer *json, const char *name, bool flag);
void json_write_whole(struct text_buffer *json, const char *name, uint64_t number);
void json_write_signed(struct text_buffer *json, const char *name, int64_t number);
void json_write_null(struct text_buffer *json, const char *name);

// Writes number / 10^places exactly, without trailing zeros.
void json_write_decimal(struct text_buffer *json, const char *name, uint64_t number, int places);

// The same digits alone, for use inside a text.
void json_append_decimal(struct text_buffer *text, uint64_t number, int places);
