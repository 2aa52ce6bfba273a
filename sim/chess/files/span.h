// A piece of someone else's text, and the steps of reading it from the left.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define DIGITS "0123456789"
#define BLANKS " \t\n\r\f\v"

struct span {
    const char *start;
    const char *end; // one past the last byte; no NUL need follow
};

// For a message: printf("'%.*s'", SPAN_QUOTED(word)) shows no more than the start of a long span.
#define SPAN_QUOTED(span) span_quoted_length(span), (span).start
int span_quoted_length(struct span span);

struct span span_of(const char *text);
static inline size_t span_length(struct span span);
static inline bool span_is_empty(struct span span);
bool span_is(struct span span, const char *text);
bool span_is_any_case(struct span span, const char *text);
static inline bool span_starts_with(struct span span, const char *prefix);
bool span_starts_with_one_of(struct span span, const char *set);
bool span_has(struct span span, char character);
bool span_has_one_of(struct span span, const char *set);
size_t span_count(struct span span, char character);

// Without blanks at either end.
struct span span_trimmed(struct span span);

// These shorten the span if it has that prefix or suffix, and say whether it had.
static inline bool span_skip(struct span *span, const char *prefix);
bool span_skip_any_case(struct span *span, const char *prefix);
bool span_skip_one_of(struct span *span, const char *const *prefixes, size_t count);
bool span_drop_suffix(struct span *span, const char *suffix);

// These remove a first part, which may be empty, and return it.
struct span span_take_while(struct span *span, const char *set);
struct span span_take_until(struct span *span, const char *set);
struct span span_take_word(struct span *span); // also removes the blanks before it
struct span span_take_line(struct span *span); // also removes the line feed after it

// --- Passing a database takes these steps at nearly every byte.

static inline size_t span_length(struct span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(struct span span)
{
    return span.start == span.end;
}

static inline bool span_starts_with(struct span span, const char *prefix)
{
    while (*prefix != '\0' && span.start < span.end && *span.start == *prefix) {
        span.start++;
        prefix++;
    }
    return *prefix == '\0';
}

static inline bool span_skip(struct span *span, const char *prefix)
{
    bool found = span_starts_with(*span, prefix);
    if (found) {
        span->start += strlen(prefix);
    }
    return found;
}
