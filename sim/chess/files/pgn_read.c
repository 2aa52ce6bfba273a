// Reads one PGN game: its tags, its main line and its result.

#include "allocation.h"
#include "chess_readers.h"
#include "loose_fen.h"
#include "pgn_annotations.h"
#include "pgn_split.h"
#include "pgn_token.h"
#include "san.h"
#include "typography.h"

#include <stdlib.h>
#include <string.h>

static const char *const standard_variants[] = {
    "", "?", "standard", "normal", "chess", "from position", "odds chess",
};

// Words that people write after the last move: "White resigns", "Draw agreed", "aufgegeben".
static const char *const closing_words[] = {
    "white", "black",  "resigns", "resigned",  "draw",   "drawn",     "stalemate",  "matt",
    "mat",   "patt",   "pat",     "remis",     "remise", "aufgabe",   "aufgegeben", "abandon",
    "nulle", "tablas", "rinden",  "abandonan", "patta",  "abbandona",
};

struct reader {
    struct pgn_scanner scanner;
    struct pgn_token token;
    struct chess_game *game;
    struct lettering *lettering;
    bool has_result_token;
    bool has_doubted_a_number;
    bool is_after_number;
    bool is_cut_at_null_move;
    size_t line; // of the token that a problem is about
};

// The end has no line worth naming, so the last token keeps the blame.
static void advance(struct reader *reader)
{
    reader->token = pgn_next_token(&reader->scanner);
    if (reader->token.kind != PGN_END) {
        reader->line = reader->token.line;
    }
}

static bool fail_here(const struct reader *reader, const char *what, struct problem *problem)
{
    if (reader->game->ply_count == 0) {
        return FAIL(problem, "before the first move: %s", what);
    }
    return FAIL(problem, "after move %s: %s",
                chess_game_move_name(reader->game, reader->game->ply_count).text, what);
}

static bool is_standard_chess(struct span variant)
{
    for (size_t i = 0; i < COUNT_OF(standard_variants); i++) {
        if (span_is_any_case(span_trimmed(variant), standard_variants[i])) {
            return true;
        }
    }
    return false;
}

static bool read_fen_tag(struct chess_game *game, struct span fen, struct problem *problem)
{
    return span_is_empty(span_trimmed(fen)) ||
           loose_fen_read(&fen, &game->plies[0].position, problem) ||
           FAIL(problem, "the FEN tag: %s", problem->text);
}

static bool read_tag(struct reader *reader, struct problem *problem)
{
    struct chess_game *game = reader->game;
    const struct pgn_token *tag = &reader->token;
    if (span_is_any_case(tag->name, PIECE_LETTERS_TAG)) {
        reader->lettering->tagged = chess_language_find(tag->value, problem);
        return reader->lettering->tagged != NULL;
    }
    if (span_is_any_case(tag->name, "FEN")) {
        return read_fen_tag(game, tag->value, problem);
    }
    if (span_is_any_case(tag->name, "Result")) {
        pgn_parse_result(span_trimmed(tag->value), &game->result);
        return true;
    }
    if (span_is_any_case(tag->name, "SetUp")) {
        return true;
    }
    if (span_is_any_case(tag->name, "Variant") && !is_standard_chess(tag->value)) {
        return FAIL(problem, "the game is of the variant '%.*s', and only standard chess is played",
                    SPAN_QUOTED(tag->value));
    }
    if (game->tag_count == CHESS_TAG_LIMIT) {
        return FAIL(problem, "the game has more tags than the limit of %d", CHESS_TAG_LIMIT);
    }
    struct text_buffer name = {0};
    struct text_buffer value = {0};
    text_append_bytes(&name, tag->name.start, span_length(tag->name));
    pgn_append_value(tag->value, &value);
    chess_game_set_tag(game, name.bytes, text_string(&value));
    text_free(&name);
    text_free(&value);
    return true;
}

static bool read_variation(struct reader *reader, struct problem *problem)
{
    struct pgn_token end = pgn_pass_variation(&reader->scanner);
    if (end.kind == PGN_UNCLOSED_COMMENT) {
        reader->line = end.line;
        return fail_here(reader, "a comment opens with { and is never closed", problem);
    }
    if (end.kind == PGN_END) {
        return fail_here(reader, "a variation opens with ( and is never closed", problem);
    }
    pgn_read_variation(reader->game, (struct span){reader->token.text.end, end.text.start},
                       reader->lettering);
    return true;
}

// The device plays by the rules, so the game stops here, and has no result. The export keeps the
// rest as a comment.
static void cut_at_null_move(struct reader *reader)
{
    struct chess_game *game = reader->game;
    const struct position *position = chess_game_last_position(game);
    chess_game_warn(game,
                    "move %d%s %.*s is a null move, and a side may not pass: only the %zu "
                    "%s before it can be played",
                    position->move_number, san_dots(position), SPAN_QUOTED(reader->token.text),
                    game->ply_count, game->ply_count == 1 ? "ply" : "plies");
    chess_game_add_aside(game, (struct span){reader->token.text.start, reader->scanner.rest.end});
    game->result = CHESS_UNFINISHED;
    reader->scanner.rest.start = reader->scanner.rest.end;
    reader->is_cut_at_null_move = true;
}

static bool is_closing_word(struct span word)
{
    word = span_take_until(&word, ".!");
    for (size_t i = 0; i < COUNT_OF(closing_words); i++) {
        if (span_is_any_case(word, closing_words[i])) {
            return true;
        }
    }
    return false;
}

// They become a comment, if no move follows them. They do not set the result.
static bool read_closing_words(struct reader *reader)
{
    if (reader->game->ply_count == 0 || !is_closing_word(reader->token.text)) {
        return false;
    }
    struct span words = reader->token.text;
    struct pgn_scanner after = reader->scanner;
    struct pgn_scanner ahead = after;
    struct pgn_token token = pgn_next_token(&ahead);
    for (; token.kind == PGN_WORD && !span_has_one_of(token.text, DIGITS "-");
         token = pgn_next_token(&ahead)) {
        words.end = token.text.end;
        after = ahead;
    }
    if (token.kind == PGN_WORD || token.kind == PGN_MOVE_NUMBER) {
        return false;
    }
    chess_game_add_comment(reader->game, words);
    reader->scanner = after;
    return true;
}

static bool read_word(struct reader *reader, struct problem *problem)
{
    struct chess_game *game = reader->game;
    struct span word = reader->token.text;
    struct span beyond_dash = word;
    // A word processor makes one dash of the two.
    bool is_null = written_move_is_null(word) ||
                   (reader->is_after_number && typography_skip_dash(&beyond_dash) &&
                    span_is_empty(beyond_dash));
    if (is_null) {
        // In `12. -- Nf6` it only holds the place of a move that White has already made.
        if (game->ply_count > 0 || position_side(&game->plies[0].position) == WHITE) {
            cut_at_null_move(reader);
        }
        return true;
    }
    // After a move this is the mark of a novelty. Here it would make `N f3` a pawn's move.
    if (reader->is_after_number && span_is(word, "N")) {
        return fail_here(reader, "a space parts the letter N from its square", problem);
    }
    if (pgn_read_annotation(game, &reader->token) || read_closing_words(reader)) {
        return true;
    }
    written_move_join_promotion(&word, &reader->scanner.rest, reader->lettering->language);
    return chess_game_play_text(game, word, reader->token.line, reader->lettering, problem);
}

static void read_result(struct reader *reader)
{
    struct chess_game *game = reader->game;
    enum chess_result written = reader->token.result;
    reader->has_result_token = true;
    if (game->result == CHESS_UNFINISHED) {
        game->result = written;
    } else if (written != game->result) {
        chess_game_warn(game, "the Result tag says %s, but the moves end with %s",
                        chess_result_text(game->result), chess_result_text(written));
    }
}

// A set-up's numbers are anyone's guess. Elsewhere a jump means that moves are lost.
static void check_move_number(struct reader *reader)
{
    struct chess_game *game = reader->game;
    struct span number = reader->token.text;
    unsigned long expected = chess_game_last_position(game)->move_number;
    unsigned long written = strtoul(number.start, NULL, 10);
    if (written > expected + 1 && !chess_game_is_set_up(game) && !reader->has_doubted_a_number) {
        chess_game_warn(game, "move %lu is numbered %.*s: moves may be missing", expected,
                        SPAN_QUOTED(number));
        reader->has_doubted_a_number = true;
    }
}

// People also part moves with semicolons. A comment that gives the next move's number is worth a
// notice, unless the game goes on with that number itself.
static void check_line_comment(struct reader *reader)
{
    struct span comment = span_trimmed(reader->token.value);
    struct span number = span_take_while(&comment, DIGITS);
    unsigned long due = chess_game_last_position(reader->game)->move_number;
    struct pgn_scanner ahead = reader->scanner;
    struct pgn_token next = pgn_next_token(&ahead);
    if (span_starts_with(reader->token.text, ";") && span_starts_with(comment, ".") &&
        !span_is_empty(number) && strtoul(number.start, NULL, 10) == due &&
        (next.kind != PGN_MOVE_NUMBER || strtoul(next.text.start, NULL, 10) != due)) {
        chess_game_warn(reader->game,
                        "a semicolon starts a comment, so move %lu and the rest of its line are "
                        "not played",
                        due);
    }
}

// "Anderssen – Kieseritzky, London, 1851", as far as the tags tell.
static void make_title(struct chess_game *game)
{
    static const char *const parts[] = {"White", "Black", "Event", "Date"};
    struct text_buffer title = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *value = chess_game_tag(game, parts[i]);
        if (value == NULL || value[0] == '\0' || value[0] == '?') {
            continue;
        }
        if (title.length > 0) {
            text_append(&title, strcmp(parts[i], "Black") == 0 ? " – " : ", ");
        }
        bool is_date = strcmp(parts[i], "Date") == 0;
        text_append_bytes(&title, value, is_date ? strcspn(value, ".") : strlen(value));
    }
    game->plies[0].new_title = title.bytes;
}

static bool read_token(struct reader *reader, struct problem *problem)
{
    const struct pgn_token *token = &reader->token;
    switch (token->kind) {
    case PGN_TAG:
        return read_tag(reader, problem);
    case PGN_BROKEN_TAG:
        return FAIL(problem, "the tag '%.*s' does not have the form [Name \"value\"]",
                    SPAN_QUOTED(token->text));
    case PGN_UNCLOSED_COMMENT:
        return fail_here(reader, "a comment opens with { and is never closed", problem);
    case PGN_VARIATION_START:
        return read_variation(reader, problem);
    case PGN_VARIATION_END:
        return fail_here(reader, "there is a ) but no variation to close", problem);
    case PGN_MOVE_NUMBER:
        check_move_number(reader);
        return true;
    case PGN_RESULT:
        read_result(reader);
        return true;
    case PGN_WORD:
        return read_word(reader, problem);
    case PGN_COMMENT:
        check_line_comment(reader);
        return pgn_read_annotation(reader->game, token);
    default:
        pgn_read_annotation(reader->game, token);
        return true;
    }
}

static bool lacks_its_rank(const struct pgn_token *token, const struct chess_language *language)
{
    struct written_move written;
    return token->kind == PGN_WORD && written_move_parse(token->text, language, &written) &&
           written.castling == WRITTEN_NO_CASTLING && written.to_rank == NOT_WRITTEN;
}

// People leave the result out, so its absence alone does not prove that the text was cut.
static bool check_open_end(struct reader *reader, const struct pgn_token *last,
                           struct problem *problem)
{
    struct chess_game *game = reader->game;
    const char *ply_count = chess_game_tag(game, "PlyCount");
    if (last->kind == PGN_MOVE_NUMBER) {
        return FAIL(problem, "the game breaks off at move %.*s, after its number",
                    SPAN_QUOTED(last->text));
    }
    if (last->kind == PGN_TAG && !chess_game_is_set_up(game)) {
        return fail_here(reader, "the game breaks off, with neither a move nor a result", problem);
    }
    if (ply_count != NULL && strtoul(ply_count, NULL, 10) > game->ply_count) {
        problem_set(problem, "the game breaks off at ply %zu, and its PlyCount tag says %.20s",
                    game->ply_count, ply_count);
        return fail_here(reader, problem->text, problem);
    }
    if (game->result != CHESS_UNFINISHED && lacks_its_rank(last, reader->lettering->language)) {
        return FAIL(problem, "the game breaks off inside move %s",
                    chess_game_move_name(game, game->ply_count).text);
    }
    if (game->result != CHESS_UNFINISHED) {
        chess_game_warn(game,
                        "the Result tag says %s, but no result follows the moves: "
                        "the game may be cut short",
                        chess_result_text(game->result));
    }
    return true;
}

static bool read_tokens(struct reader *reader, struct problem *problem)
{
    struct pgn_token last = {0};
    for (advance(reader); reader->token.kind != PGN_END; advance(reader)) {
        reader->is_after_number = last.kind == PGN_MOVE_NUMBER;
        last = reader->token;
        if (!read_token(reader, problem)) {
            return false;
        }
    }
    return reader->has_result_token || reader->is_cut_at_null_move ||
           check_open_end(reader, &last, problem);
}

static struct span find_game(struct span text)
{
    text.start = pgn_find_start(text);
    text.end = pgn_find_end(text);
    return text;
}

static bool read_game(struct span text, size_t *line, struct lettering *lettering,
                      struct chess_game *game, struct problem *problem)
{
    struct reader reader = {
        .scanner = {text, *line}, .game = game, .lettering = lettering, .line = *line};
    bool read = read_tokens(&reader, problem);
    make_title(game);
    *line = reader.line;
    return read;
}

const struct chess_reader pgn_reader = {"game", ENCODING_LATIN_1, find_game, read_game};
