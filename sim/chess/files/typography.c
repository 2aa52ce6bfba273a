#include "typography.h"

#include "allocation.h"

#include <string.h>

// Each row is a run of characters whose UTF-8 differs only in the last byte.
// NOLINTBEGIN(misc-misleading-bidirectional): they are written as escapes, which mislead nobody
static const struct space {
    const char *first;
    int count;
    const char *plain;
} spaces[] = {
    {"\xC2\x85", 1, "\n"},     // U+0085, next line
    {"\xC2\xA0", 1, " "},      // U+00A0, no-break space
    {"\xC2\xAD", 1, ""},       // U+00AD, soft hyphen
    {"\xE1\x9A\x80", 1, " "},  // U+1680, Ogham space
    {"\xE1\xA0\x8E", 1, " "},  // U+180E, Mongolian vowel separator
    {"\xE2\x80\x80", 12, " "}, // U+2000, en quad to zero-width space
    {"\xE2\x80\x8C", 4, ""},   // U+200C, joiners and marks of direction
    {"\xE2\x80\xA8", 2, "\n"}, // U+2028, line and paragraph separator
    {"\xE2\x80\xAA", 5, ""},   // U+202A, embeddings of direction
    {"\xE2\x80\xAF", 1, " "},  // U+202F, narrow no-break space
    {"\xE2\x81\x9F", 1, " "},  // U+205F, mathematical space
    {"\xE2\x81\xA0", 1, ""},   // U+2060, word joiner
    {"\xE2\x81\xA6", 4, ""},   // U+2066, isolates of direction
    {"\xE3\x80\x80", 1, " "},  // U+3000, ideographic space
    {"\xEF\xBB\xBF", 1, " "},  // U+FEFF, the byte-order mark, which joined files bring along
};
// NOLINTEND(misc-misleading-bidirectional)

static const char *const dashes[] = {"-", "‐", "‑", "‒", "–", "—", "―", "−", "\x96", "\x97"};
static const char *const quotes[] = {"\"", "“", "”", "„", "\x93", "\x94", "\x84"};

static const struct space *take_space(struct span *text)
{
    if (span_is_empty(*text) || (unsigned char)*text->start < (unsigned char)spaces[0].first[0]) {
        return NULL;
    }
    for (const struct space *space = spaces; space < spaces + COUNT_OF(spaces); space++) {
        size_t last = strlen(space->first) - 1;
        if (span_length(*text) > last && memcmp(text->start, space->first, last) == 0 &&
            (unsigned char)(text->start[last] - space->first[last]) < space->count) {
            text->start += last + 1;
            return space;
        }
    }
    return NULL;
}

bool typography_skip_space(struct span *text)
{
    return take_space(text) != NULL || span_skip(text, "\xA0");
}

bool typography_skip_dash(struct span *text)
{
    return span_skip_one_of(text, dashes, COUNT_OF(dashes));
}

bool typography_skip_quote(struct span *text)
{
    return span_skip_one_of(text, quotes, COUNT_OF(quotes));
}

void typography_make_spaces_plain(struct text_buffer *text, size_t first)
{
    text_append(text, "");
    size_t kept = first;
    for (struct span rest = {text->bytes + first, text->bytes + text->length};
         !span_is_empty(rest);) {
        const struct space *space = (signed char)*rest.start < 0 ? take_space(&rest) : NULL;
        if (space == NULL) {
            text->bytes[kept++] = *rest.start++;
        } else if (space->plain[0] != '\0') {
            text->bytes[kept++] = space->plain[0];
        }
    }
    text_truncate(text, kept);
}
