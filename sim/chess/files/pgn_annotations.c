#include "pgn_annotations.h"

#include "move_marks.h"
#include "pgn_write.h"
#include "san.h"
#include "typography.h"

#include <stdlib.h>

#define NESTING_LIMIT 64
#define GLYPH_DIGITS_MOST 3

struct variation_reader {
    struct pgn_scanner scanner;
    struct lettering lettering;
    int nesting;
    struct text_buffer written; // up to the last null move
    struct chess_game line;     // from there on
};

static bool is_lone_dash(struct span word)
{
    return typography_skip_dash(&word) && span_is_empty(word);
}

bool pgn_read_annotation(struct chess_game *game, const struct pgn_token *token)
{
    switch (token->kind) {
    case PGN_COMMENT:
        chess_game_add_comment(game, token->value);
        return true;
    case PGN_GLYPH:
        if (!span_is_empty(token->value) && span_length(token->value) <= GLYPH_DIGITS_MOST) {
            chess_game_add_glyph(game, (int)strtol(token->value.start, NULL, 10));
        }
        return true;
    case PGN_WORD:
        if (!move_marks_fill(token->text)) {
            return is_lone_dash(token->text);
        }
        chess_game_add_marks(game, token->text);
        return true;
    default:
        return false;
    }
}

static void read_nested(struct chess_game *game, struct span text,
                        const struct lettering *lettering, int nesting);

// Annotators show a threat by a null move. No game can hold one, so a new line starts after it.
static bool read_null_move(struct variation_reader *reader)
{
    struct position position = *chess_game_last_position(&reader->line);
    if (position_in_check(&position)) {
        return false;
    }
    pgn_append_moves(&reader->line, &reader->written);
    text_append_format(&reader->written, "%d%s -- ", position.move_number, san_dots(&position));
    position_pass(&position);
    chess_game_free(&reader->line);
    chess_game_start(&reader->line, &position);
    return true;
}

static bool read_token(struct variation_reader *reader, struct pgn_token token)
{
    struct problem ignored;
    if (token.kind == PGN_MOVE_NUMBER || pgn_read_annotation(&reader->line, &token)) {
        return true;
    }
    if (token.kind == PGN_VARIATION_START) {
        struct span inner = {token.text.end, pgn_pass_variation(&reader->scanner).text.start};
        read_nested(&reader->line, inner, &reader->lettering, reader->nesting + 1);
        return true;
    }
    if (token.kind != PGN_WORD) {
        return false;
    }
    if (written_move_is_null(token.text)) {
        return read_null_move(reader);
    }
    written_move_join_promotion(&token.text, &reader->scanner.rest, reader->lettering.language);
    return chess_game_play_text(&reader->line, token.text, 0, &reader->lettering, &ignored);
}

// Returns whether it played anything.
static bool read_line(struct variation_reader *reader)
{
    struct span unread = reader->scanner.rest;
    struct pgn_token token = pgn_next_token(&reader->scanner);
    for (; read_token(reader, token); token = pgn_next_token(&reader->scanner)) {
        if (token.kind != PGN_MOVE_NUMBER) {
            unread = reader->scanner.rest;
        }
    }
    bool has_moves = reader->line.ply_count > 0 || reader->written.length > 0;
    if (token.kind != PGN_END) {
        chess_game_add_aside(&reader->line, unread);
    }
    pgn_append_moves(&reader->line, &reader->written);
    return has_moves;
}

static void read_nested(struct chess_game *game, struct span text,
                        const struct lettering *lettering, int nesting)
{
    struct variation_reader reader = {
        .scanner.rest = text,
        .lettering = {.language = lettering->language, .ignores_case = lettering->ignores_case},
        .nesting = nesting,
    };
    bool may_play = game->ply_count > 0 && nesting <= NESTING_LIMIT;
    if (may_play) {
        chess_game_start(&reader.line, &game->plies[game->ply_count - 1].position);
    }
    if (may_play && read_line(&reader)) {
        chess_game_add_variation(game, span_trimmed(span_of(reader.written.bytes)));
    } else if (move_marks_fill(span_trimmed(text))) {
        chess_game_add_marks(game, span_trimmed(text));
    } else {
        chess_game_add_aside(game, text);
    }
    chess_game_free(&reader.line);
    text_free(&reader.written);
}

void pgn_read_variation(struct chess_game *game, struct span text,
                        const struct lettering *lettering)
{
    read_nested(game, text, lettering, 1);
}
