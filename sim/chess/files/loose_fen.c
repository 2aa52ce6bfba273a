#include "loose_fen.h"

#include "fen.h"
#include "text_buffer.h"

#define GAPS BLANKS "_"
#define FIELD_ENDS GAPS "\"';"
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

static void skip_label(struct span *text)
{
    *text = span_trimmed(*text);
    struct span rest = *text;
    struct span label = span_take_until(&rest, BLANKS ":");
    if (span_is_any_case(label, "fen")) {
        *text = rest;
    }
    span_take_while(text, BLANKS ":\"'");
}

bool loose_fen_is_meant(struct span line)
{
    skip_label(&line);
    return span_count(span_take_while(&line, PLACEMENT_LETTERS), '/') >= TELLING_SLASHES;
}

// Empty if the field is left out. The counters are there only if they start like numbers.
static struct span take_field(struct span *text, enum field field)
{
    span_take_while(text, GAPS);
    if (field >= FIELD_HALFMOVE_CLOCK && !span_starts_with_one_of(*text, DIGITS "-")) {
        return (struct span){text->start, text->start};
    }
    return span_take_until(text, FIELD_ENDS);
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
        if (span_is_empty(value) || span_is(value, "–")) {
            value = span_of(defaults[field]);
        }
        text_append_bytes(&fen, value.start, span_length(value));
        text_append_char(&fen, ' ');
    }
    span_take_while(text, FIELD_ENDS);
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
