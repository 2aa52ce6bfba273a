// The two things that cJSON leaves out: it accepts more than RFC 8259 allows, and its nodes do
// not know where they stand. One pass over the text supplies both, and builds no values.
#pragma once

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

#define JSON_DEPTH_LIMIT 32
#define JSON_VALUE_LIMIT 8000000

// Byte offsets of one value. `name` is where its member name starts, or equals `start`.
struct json_span {
    uint32_t name, start, end;
    uint32_t line; // of `name`, from 1
};

struct json_spans {
    struct json_span *items; // in the order in which the values start; the caller frees it
    size_t count;
    size_t capacity;
};

// `text` has a NUL at `length`. On failure `offset` is where the mistake is, and the problem
// gives the cause alone.
bool json_syntax_check(const char *text, size_t length, struct json_spans *spans, size_t *offset,
                       struct problem *problem);

// Lines end in LF, CRLF or CR.
bool json_syntax_ends_line(const char *character);
