#include "span.h"

#include "encoding.h"

#include <SDL_stdinc.h>
#include <string.h>

#define QUOTE_LIMIT 40

static bool is_one_of(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

int span_quoted_length(struct span span)
{
    size_t length = span_length(span) < QUOTE_LIMIT ? span_length(span) : QUOTE_LIMIT;
    return (int)encoding_valid_length(span.start, length);
}

struct span span_of(const char *text)
{
    return (struct span){text, text + strlen(text)};
}

bool span_is(struct span span, const char *text)
{
    return span_length(span) == strlen(text) && span_starts_with(span, text);
}

bool span_is_any_case(struct span span, const char *text)
{
    return span_length(span) == strlen(text) && span_skip_any_case(&span, text);
}

bool span_starts_with_one_of(struct span span, const char *set)
{
    return !span_is_empty(span) && is_one_of(*span.start, set);
}

bool span_has(struct span span, char character)
{
    return memchr(span.start, character, span_length(span)) != NULL;
}

bool span_has_one_of(struct span span, const char *set)
{
    span_take_until(&span, set);
    return !span_is_empty(span);
}

size_t span_count(struct span span, char character)
{
    size_t count = 0;
    for (const char *at = span.start; at < span.end; at++) {
        count += *at == character;
    }
    return count;
}

struct span span_trimmed(struct span span)
{
    span_take_while(&span, BLANKS);
    while (!span_is_empty(span) && is_one_of(span.end[-1], BLANKS)) {
        span.end--;
    }
    return span;
}

bool span_skip_any_case(struct span *span, const char *prefix)
{
    size_t length = strlen(prefix);
    bool found = span_length(*span) >= length && SDL_strncasecmp(span->start, prefix, length) == 0;
    if (found) {
        span->start += length;
    }
    return found;
}

bool span_skip_one_of(struct span *span, const char *const *prefixes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (span_skip(span, prefixes[i])) {
            return true;
        }
    }
    return false;
}

bool span_drop_suffix(struct span *span, const char *suffix)
{
    size_t length = strlen(suffix);
    bool found = span_length(*span) >= length && memcmp(span->end - length, suffix, length) == 0;
    if (found) {
        span->end -= length;
    }
    return found;
}

struct span span_take_while(struct span *span, const char *set)
{
    const char *start = span->start;
    while (span_starts_with_one_of(*span, set)) {
        span->start++;
    }
    return (struct span){start, span->start};
}

struct span span_take_until(struct span *span, const char *set)
{
    const char *start = span->start;
    while (!span_is_empty(*span) && !is_one_of(*span->start, set)) {
        span->start++;
    }
    return (struct span){start, span->start};
}

struct span span_take_word(struct span *span)
{
    span_take_while(span, BLANKS);
    return span_take_until(span, BLANKS);
}

struct span span_take_line(struct span *span)
{
    struct span line = span_take_until(span, "\n");
    span_skip(span, "\n");
    return line;
}
