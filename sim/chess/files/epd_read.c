// Reads FEN and EPD files: one position a line, and after it any EPD operations.

#include "allocation.h"
#include "chess_readers.h"
#include "fen.h"
#include "loose_fen.h"
#include "options.h"

#include <ctype.h>
#include <stdio.h>

// The operations that a reader of the position wants to see, with the words that lead them in.
static const struct {
    const char *opcode;
    const char *lead;
} remarks[] = {
    {"bm", "Best move: "},
    {"am", "Avoid: "},
    {"dm", "Mate in "},
    {"pv", "Line: "},
};

static struct span take_operation(struct span *operations)
{
    struct span operation = *operations;
    span_take_until(operations, ";\"");
    while (span_skip(operations, "\"")) {
        span_take_until(operations, "\"");
        span_skip(operations, "\"");
        span_take_until(operations, ";\"");
    }
    operation.end = operations->start;
    span_skip(operations, ";");
    return operation;
}

static struct span unquoted(struct span operand)
{
    operand = span_trimmed(operand);
    if (span_skip(&operand, "\"")) {
        span_drop_suffix(&operand, "\"");
    }
    return operand;
}

static bool read_counter(struct span opcode, struct span operand, uint16_t least, uint16_t *counter,
                         struct problem *problem)
{
    char text[64];
    uint32_t value;
    snprintf(text, sizeof text, "%.*s", SPAN_QUOTED(operand));
    if (!options_parse_number(text, 0, FEN_COUNTER_MAX, &value)) {
        return FAIL(problem, "%.*s takes a number up to %d, not '%s'", SPAN_QUOTED(opcode),
                    FEN_COUNTER_MAX, text);
    }
    *counter = value > least ? (uint16_t)value : least;
    return true;
}

static void add_remark(struct chess_game *game, const char *lead, struct span operand)
{
    struct text_buffer remark = {0};
    text_append_format(&remark, "%s%.*s.", lead, (int)span_length(operand), operand.start);
    chess_game_add_comment(game, span_of(remark.bytes));
    text_free(&remark);
}

static bool read_operation(struct chess_game *game, struct span operation, struct problem *problem)
{
    struct position *position = &game->plies[0].position;
    struct span opcode = span_take_word(&operation);
    struct span operand = unquoted(operation);
    if (span_is(opcode, "hmvc")) {
        return read_counter(opcode, operand, 0, &position->halfmove_clock, problem);
    }
    if (span_is(opcode, "fmvn")) {
        return read_counter(opcode, operand, 1, &position->move_number, problem);
    }
    if (span_is(opcode, "moves") || span_starts_with_one_of(opcode, DIGITS)) {
        return FAIL(problem, "moves cannot follow a FEN; put them in a PGN with a FEN tag");
    }
    if (span_is(opcode, "id")) {
        chess_game_set_title(game, operand);
    }
    if (span_length(opcode) == 2 && *opcode.start == 'c' && isdigit((uint8_t)opcode.start[1])) {
        chess_game_add_comment(game, operand);
    }
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        if (span_is(opcode, remarks[i].opcode)) {
            add_remark(game, remarks[i].lead, operand);
        }
    }
    return true;
}

static bool read_record(struct span record, size_t *line, struct lettering *lettering,
                        struct chess_game *game, struct problem *problem)
{
    (void)lettering;
    *line = game->plies[0].line;
    bool read = loose_fen_read(&record, &game->plies[0].position, problem);
    while (read && !span_is_empty(record)) {
        read = read_operation(game, take_operation(&record), problem);
    }
    return read;
}

// A position with a mistake in it must still count, but not a heading or a remark.
static bool is_record(struct span line)
{
    line = span_trimmed(line);
    if (span_starts_with_one_of(line, "#;%/")) {
        return false;
    }
    return loose_fen_is_meant(line) || span_has(span_take_word(&line), '/');
}

static struct span find_record(struct span text)
{
    for (struct span rest = text; !span_is_empty(rest) && !is_record(span_take_line(&rest));) {
        text = rest;
    }
    return span_take_until(&text, "\n\x1A");
}

const struct chess_reader epd_reader = {"position", ENCODING_LATIN_1, find_record, read_record};
