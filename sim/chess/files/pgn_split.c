#include "pgn_split.h"

#include "pgn_token.h"
#include "written_move.h"

#include <string.h>

static bool is_tag(const struct pgn_token *token)
{
    return token->kind == PGN_TAG || token->kind == PGN_BROKEN_TAG;
}

static bool is_move(const struct pgn_token *token)
{
    struct written_move written;
    return token->kind == PGN_WORD && written_move_parse(token->text, &written);
}

static struct pgn_token next_beyond_comments(struct pgn_scanner *scanner)
{
    struct pgn_token token;
    do {
        token = pgn_next_token(scanner);
    } while (token.kind == PGN_COMMENT);
    return token;
}

static bool is_move_one(const struct pgn_token *token, struct pgn_scanner after)
{
    return span_is(token->text, "1") && span_starts_with(after.rest, ".");
}

static bool opens_moves(const struct pgn_token *first, struct pgn_scanner after)
{
    struct pgn_token token = first->kind == PGN_MOVE_NUMBER ? pgn_next_token(&after) : *first;
    return is_move(&token) || token.kind == PGN_UNCLOSED_COMMENT;
}

// Comments before the first move belong to the game, and those before its tags do not. After
// prose only move 1 opens a game: the line that was passed may have held the first moves.
const char *pgn_find_start(struct span text)
{
    struct pgn_scanner scanner = {.rest = text};
    for (;;) {
        const char *start = scanner.rest.start;
        struct pgn_token token = next_beyond_comments(&scanner);
        if (is_tag(&token) || token.kind == PGN_END) {
            return token.text.start;
        }
        if (is_move_one(&token, scanner) || (start == text.start && opens_moves(&token, scanner))) {
            return start;
        }
        span_take_line(&scanner.rest);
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
static bool is_whites_move_one(const struct pgn_token *token, struct pgn_scanner after)
{
    if (!is_move_one(token, after)) {
        return false;
    }
    span_skip(&after.rest, ".");
    struct span next = span_trimmed(after.rest);
    return !span_starts_with(next, ".") && !span_starts_with(next, "…");
}

const char *pgn_find_end(struct span text)
{
    struct pgn_scanner scanner = {.rest = text};
    const struct pgn_token first = pgn_next_token(&scanner);
    bool in_moves = !is_tag(&first);
    size_t depth = 0;
    size_t words = first.kind == PGN_WORD;
    for (;;) {
        struct pgn_token token = pgn_next_token(&scanner);
        // A game with neither moves nor result ends where its first tag comes again.
        if (token.kind == PGN_END ||
            (token.kind == PGN_TAG && (in_moves || have_one_name(&first, &token)))) {
            return token.text.start;
        }
        // With neither a result nor tags between two games, the numbers start again.
        if (depth == 0 && words >= 2 && is_whites_move_one(&token, scanner)) {
            return token.text.start;
        }
        if (token.kind == PGN_RESULT && depth == 0) {
            return end_of_closing_comments(scanner);
        }
        words += token.kind == PGN_WORD && depth == 0;
        depth += token.kind == PGN_VARIATION_START;
        depth -= token.kind == PGN_VARIATION_END && depth > 0;
        in_moves = in_moves || !(is_tag(&token) || token.kind == PGN_COMMENT);
    }
}
