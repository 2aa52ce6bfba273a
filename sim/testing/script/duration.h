// Virtual times and durations as scripts write them: "90s", "1.5 min". They are read and written
// in integers, so every nanosecond survives the round trip.
#pragma once

#include "json_values.h"
#include "text_buffer.h"
#include "virtual_time.h"

#define DURATION_LIMIT (3650 * DAY)

// What is finer than a nanosecond is dropped.
bool duration_parse(const char *text, int64_t *duration, struct problem *problem);

// A NULL node leaves `duration` as it is.
bool duration_read(const struct json_reader *reader, const cJSON *node, int64_t *duration);

// Exact, and short: "10min", "150ms", "2.1604s".
void duration_append(struct text_buffer *text, int64_t duration);
void duration_write(struct text_buffer *json, const char *name, int64_t duration);

// For people: "2:05.310", or "1:02:05.310" from an hour on.
void duration_append_clock(struct text_buffer *text, int64_t time);
