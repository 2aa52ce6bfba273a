#include "loose_fen.h"

#include "fen.h"
#include "text_buffer.h"
#include "typography.h"

#define GAPS BLANKS "_"
#define FIELD_ENDS GAPS "'`;,["
#define PLACEMENT_LETTERS "pnbrqkPNBRQK/" DIGITS

// Fewer slashes than eight ranks have will do, so that one cut short gets a fitting message.
#define PLACEMENT_SLASHES 7
#define TELLING_SLASHES 3

enum field {
    FIELD_PLACEMENT,
    FIELD_SIDE,
    FIELD_CASTLING,
    FIELD_EN_PASSANT,
    FIELD_HALFMOVE_CLOCK,
    FIELD_MOVE_NUMBER,
    FIELD_COUNT,
};

// Removes the characters of the set, and all kinds of space and of double quotes.
static void skip_gaps(struct span *text, const char *set)
{
    do {
        span_take_while(text, set);
    } while (typography_skip_space(text) || typography_skip_quote(text));
}

static void skip_label(struct span *text)
{
    skip_gaps(text, BLANKS);
    if (!span_skip_any_case(text, "[fen]")) {
        span_skip_any_case(text, "fen");
    }
    skip_gaps(text, BLANKS ":'`");
}

bool loose_fen_is_meant(struct span line)
{
    skip_label(&line);
    return span_count(span_take_while(&line, PLACEMENT_LETTERS), '/') >= TELLING_SLASHES;
}

static bool ends_field(struct span rest)
{
    return span_is_empty(rest) || span_starts_with_one_of(rest, FIELD_ENDS) ||
           typography_skip_space(&rest) || typography_skip_quote(&rest);
}

// Empty if the field is left out. The counters are there only if they start like numbers.
static struct span take_field(struct span *text, enum field field)
{
    do {
        span_take_while(text, GAPS);
    } while (typography_skip_space(text));
    struct span value = {text->start, text->start};
    if (field >= FIELD_HALFMOVE_CLOCK && !span_starts_with_one_of(*text, DIGITS "-")) {
        return value;
    }
    if (field < FIELD_HALFMOVE_CLOCK && typography_skip_dash(text)) {
        return span_of("-");
    }
    while (!ends_field(*text)) {
        text->start++;
    }
    value.end = text->start;
    return value;
}

bool loose_fen_read(struct span *text, struct position *position, struct problem *problem)
{
    static const char *const defaults[FIELD_COUNT] = {"?", "w", "-", "-", "0", "1"};
    struct text_buffer fen = {0};
    bool has_side = false;
    skip_label(text);
    bool has_all_ranks = span_count(*text, '/') >= PLACEMENT_SLASHES;
    for (enum field field = FIELD_PLACEMENT; field < FIELD_COUNT; field++) {
        struct span value = take_field(text, field);
        has_side = has_side || (field == FIELD_SIDE && !span_is_empty(value));
        if (span_is_empty(value)) {
            value = span_of(defaults[field]);
        }
        text_append_bytes(&fen, value.start, span_length(value));
        text_append_char(&fen, ' ');
    }
    skip_gaps(text, GAPS "'`;,");
    span_skip_any_case(text, "[/fen]");
    struct position parsed;
    const char *reason = fen_parse(&parsed, fen.bytes);
    text_free(&fen);
    if (!has_side && has_all_ranks) {
        return FAIL(problem, "the position does not say who is to move: add w or b");
    }
    if (reason != NULL) {
        return FAIL(problem, "not a valid position: %s", reason);
    }
    *position = parsed;
    return true;
}
