#include "pgn_summary.h"

#include "encoding.h"
#include "pgn_token.h"

#define CAPTION_BYTES 60

static bool is_plain(struct span text)
{
    while (text.start < text.end && (signed char)*text.start >= 0 && *text.start != '\\') {
        text.start++;
    }
    return text.start == text.end;
}

// Makes the text UTF-8 with no escapes. Most needs no work, and stays where it is.
static struct span decoded(struct span text, struct text_buffer *room)
{
    if (is_plain(text)) {
        return text;
    }
    struct problem problem;
    pgn_append_value(text, room);
    if (!encoding_decode(room, ENCODING_LATIN_1, &problem)) {
        encoding_mend(room->bytes, room->length);
    }
    return span_of(room->bytes);
}

static void note_tag(const struct pgn_token *tag, struct span fields[GAME_FIELD_COUNT])
{
    for (enum game_field field = 0; field < GAME_CAPTION; field++) {
        if (span_is_any_case(tag->name, game_field_tag(field))) {
            fields[field] = tag->value;
        }
    }
}

// Whole words, so that no character is cut in two.
static struct span caption_of(struct span moves)
{
    struct span caption = {moves.start, moves.start};
    while (span_length(caption) < CAPTION_BYTES && !span_is_empty(moves)) {
        caption.end = span_take_word(&moves).end;
    }
    return caption;
}

// As for the reader, the result after the moves counts only if the tag has none.
static enum chess_result result_of(struct span tag, struct span moves)
{
    enum chess_result result = CHESS_UNFINISHED;
    if (pgn_parse_result(span_trimmed(tag), &result) && result != CHESS_UNFINISHED) {
        return result;
    }
    struct pgn_scanner scanner = {.rest = moves};
    for (struct pgn_token token = pgn_next_token(&scanner); token.kind != PGN_END;
         token = pgn_next_token(&scanner)) {
        if (token.kind == PGN_VARIATION_START) {
            pgn_pass_variation(&scanner);
        } else if (token.kind == PGN_RESULT) {
            result = token.result;
        }
    }
    return result;
}

bool pgn_summary_add(struct game_list *list, struct span game)
{
    struct span fields[GAME_FIELD_COUNT];
    for (enum game_field field = 0; field < GAME_FIELD_COUNT; field++) {
        fields[field] = span_of("");
    }
    struct pgn_scanner scanner = {.rest = game};
    struct pgn_token token = pgn_next_token(&scanner);
    for (; token.kind == PGN_TAG || token.kind == PGN_BROKEN_TAG || token.kind == PGN_COMMENT;
         token = pgn_next_token(&scanner)) {
        if (token.kind == PGN_TAG) {
            note_tag(&token, fields);
        }
    }
    struct span moves = {token.text.start, game.end};
    fields[GAME_RESULT] = span_of(chess_result_text(result_of(fields[GAME_RESULT], moves)));
    fields[GAME_CAPTION] = caption_of(moves);
    struct text_buffer rooms[GAME_FIELD_COUNT] = {0};
    for (enum game_field field = 0; field < GAME_FIELD_COUNT; field++) {
        fields[field] = decoded(fields[field], &rooms[field]);
    }
    bool added = game_list_add(list, fields);
    for (enum game_field field = 0; field < GAME_FIELD_COUNT; field++) {
        text_free(&rooms[field]);
    }
    return added;
}
