#include "pgn_split.h"

#include "pgn_token.h"
#include "written_move.h"

#include <string.h>

static bool is_tag(const struct pgn_token *token)
{
    return token->kind == PGN_TAG || token->kind == PGN_BROKEN_TAG;
}

// With no rank, too many words would be moves in one language or another.
static bool is_move(const struct pgn_token *token)
{
    for (size_t i = 0; token->kind == PGN_WORD && i < chess_language_count; i++) {
        struct written_move written;
        if (written_move_parse(token->text, &chess_languages[i], &written) &&
            (written.to_rank != NOT_WRITTEN || &chess_languages[i] == LANGUAGE_ENGLISH)) {
            return true;
        }
    }
    return false;
}

static struct pgn_token next_beyond_comments(struct pgn_scanner *scanner)
{
    struct pgn_token token;
    do {
        token = pgn_next_token(scanner);
    } while (token.kind == PGN_COMMENT);
    return token;
}

// Some programs count from 0.
static bool is_first_number(const struct pgn_token *token, struct pgn_scanner after)
{
    return (span_is(token->text, "1") || span_is(token->text, "0")) &&
           span_starts_with(after.rest, ".");
}

static bool opens_moves(const struct pgn_token *first, struct pgn_scanner after)
{
    struct pgn_token token = first->kind == PGN_MOVE_NUMBER ? pgn_next_token(&after) : *first;
    return is_move(&token) || token.kind == PGN_UNCLOSED_COMMENT;
}

// Goes to the end of a line of prose, or to a wrapper in it.
static void pass_prose(struct span *rest)
{
    for (span_take_until(rest, "\n[<`"); span_starts_with_one_of(*rest, "[<`");) {
        struct pgn_scanner markup = {.rest = *rest};
        struct pgn_token token = pgn_next_token(&markup);
        if (token.kind == PGN_WRAPPER) {
            return;
        }
        rest->start++;
        span_take_until(rest, "\n[<`");
    }
}

// Comments before the first move belong to the game, and those before its tags do not. After
// prose only move 1 opens a game: the line that was passed may have held the first moves.
const char *pgn_find_start(struct span text)
{
    struct pgn_scanner scanner = {.rest = text};
    for (bool is_after_prose = false;;) {
        const char *start = scanner.rest.start;
        struct pgn_token token = next_beyond_comments(&scanner);
        if (is_tag(&token) || token.kind == PGN_END) {
            return token.text.start;
        }
        bool is_move_one = span_is(token.text, "1") && is_first_number(&token, scanner);
        if (is_move_one || ((!is_after_prose || is_first_number(&token, scanner)) &&
                            opens_moves(&token, scanner))) {
            return start;
        }
        is_after_prose = token.kind != PGN_WRAPPER;
        if (is_after_prose) {
            pass_prose(&scanner.rest);
        }
    }
}

static const char *end_of_closing_comments(struct pgn_scanner scanner)
{
    size_t line = scanner.line;
    for (;;) {
        const char *end = scanner.rest.start;
        struct pgn_token token = pgn_next_token(&scanner);
        if (token.kind != PGN_COMMENT || token.line != line) {
            return end;
        }
    }
}

static bool have_one_name(const struct pgn_token *a, const struct pgn_token *b)
{
    size_t length = span_length(a->name);
    return span_length(b->name) == length && memcmp(a->name.start, b->name.start, length) == 0;
}

// "1." and not "1...", which may follow a comment on White's first move.
static bool is_whites_first_number(const struct pgn_token *token, struct pgn_scanner after)
{
    if (!is_first_number(token, after)) {
        return false;
    }
    span_skip(&after.rest, ".");
    span_take_while(&after.rest, BLANKS);
    return !span_starts_with(after.rest, ".") && !span_starts_with(after.rest, "…");
}

static bool is_before_blank_line(struct span rest)
{
    span_take_while(&rest, " \t");
    bool ends_line = span_skip(&rest, "\n");
    span_take_while(&rest, " \t");
    return ends_line && span_starts_with(rest, "\n");
}

// What is known of a game while its end is looked for.
struct passage {
    struct pgn_token first;
    bool in_moves;
    bool in_move_zero;
    bool is_after_blank_line; // that follows a tag
    size_t depth;             // of variations
    size_t words;             // outside them
};

static bool begins_another_game(const struct passage *game, const struct pgn_token *token,
                                struct pgn_scanner after)
{
    switch (token->kind) {
    case PGN_TAG:
        // A game with neither moves nor result ends where its first tag comes again, or where
        // the standard's first tag follows an empty line.
        return game->in_moves || have_one_name(&game->first, token) ||
               (game->is_after_blank_line && span_is(token->name, "Event"));
    case PGN_BROKEN_TAG:
        return game->words > 0 && span_has(token->text, '"');
    case PGN_WRAPPER:
        return game->in_moves && game->depth == 0;
    case PGN_MOVE_NUMBER:
        // With neither a result nor tags between two games, the numbers start again.
        return game->depth == 0 && game->words >= 2 && !game->in_move_zero &&
               is_whites_first_number(token, after);
    default:
        return false;
    }
}

static void note_token(struct passage *game, const struct pgn_token *token)
{
    enum pgn_token_kind kind = token->kind;
    if (kind == PGN_MOVE_NUMBER && game->depth == 0) {
        game->in_move_zero = span_is(token->text, "0");
    }
    game->words += kind == PGN_WORD && game->depth == 0;
    game->depth += kind == PGN_VARIATION_START;
    game->depth -= kind == PGN_VARIATION_END && game->depth > 0;
    game->in_moves |= !is_tag(token) && kind != PGN_COMMENT && kind != PGN_WRAPPER;
}

const char *pgn_find_end(struct span text)
{
    struct pgn_scanner scanner = {.rest = text};
    struct passage game = {.first = pgn_next_token(&scanner)};
    note_token(&game, &game.first);
    game.in_moves = !is_tag(&game.first);
    for (;;) {
        struct pgn_token token = pgn_next_token(&scanner);
        if (token.kind == PGN_END || begins_another_game(&game, &token, scanner)) {
            return token.text.start;
        }
        if (token.kind == PGN_UNCLOSED_COMMENT) {
            return token.text.end;
        }
        // A lost bracket must not make the next game part of this one.
        if (token.kind == PGN_RESULT && (game.depth == 0 || is_before_blank_line(scanner.rest))) {
            return end_of_closing_comments(scanner);
        }
        note_token(&game, &token);
        game.is_after_blank_line = token.kind == PGN_TAG && is_before_blank_line(scanner.rest);
    }
}
