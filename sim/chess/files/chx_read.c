// Reads CHX, the moves file of the DOS program Chess Replay. One record a line:
//
//   >Title      * comment      $ (opens and closes a set-up)      WKc1 (a piece of the set-up)
//   12  Nb5  Kb7  comment      (a counter, White's move, Black's move; a lone K is no move)
//
// A set-up that follows moves or another set-up starts the next game of the file.

#include "chess_readers.h"
#include "chess_words.h"
#include "move_marks.h"
#include "pgn_token.h"
#include "rules.h"
#include "typography.h"
#include "written_move.h"

#include <ctype.h>

#define END_OF_DOS_FILE "\x1A"
#define SEPARATORS "-x:"

struct reader {
    struct chess_game *game;
    struct lettering *lettering;
    size_t line;        // being read, or to blame
    size_t set_up_line; // of the opening $, while a set-up is open
    struct span title;  // waits for the move that it is about; `start` is NULL if there is none
    bool has_begun;     // the start position is settled
    bool saw_placeholder;
};

static struct position *start_of(const struct reader *reader)
{
    return &reader->game->plies[0].position;
}

static void place_title(struct reader *reader)
{
    if (reader->title.start != NULL) {
        chess_game_set_title(reader->game, reader->title);
        reader->title.start = NULL;
    }
}

// --- The set-up

static enum piece parse_piece(char colour, char letter)
{
    enum piece piece = notation_parse_piece((char)toupper((unsigned char)letter));
    int side = toupper((unsigned char)colour);
    if (piece == NO_PIECE || (side != 'W' && side != 'B')) {
        return NO_PIECE;
    }
    return piece_make(side == 'W' ? WHITE : BLACK, piece_type_of(piece));
}

static int parse_square(struct span text)
{
    if (span_length(text) != 2) {
        return NO_SQUARE;
    }
    const char name[] = {(char)tolower((unsigned char)text.start[0]), text.start[1], '\0'};
    return notation_parse_square(name);
}

static bool read_piece(struct reader *reader, struct span record, struct problem *problem)
{
    struct span word = span_take_word(&record);
    enum piece piece = NO_PIECE;
    int square = NO_SQUARE;
    if (span_length(word) >= 4) {
        piece = parse_piece(word.start[0], word.start[1]);
        square = parse_square((struct span){word.start + 2, word.start + 4});
    }
    if (piece == NO_PIECE || square == NO_SQUARE ||
        (span_length(word) > 4 && isdigit((unsigned char)word.start[4]))) {
        return FAIL(problem, "'%.*s' is not a piece such as WKe1, and no $ has closed the set-up",
                    SPAN_QUOTED(word));
    }
    if (position_piece_at(start_of(reader), square) != NO_PIECE) {
        return FAIL(problem, "the set-up already has a piece on %s", words_square(square).text);
    }
    position_put(start_of(reader), square, piece);
    return true;
}

static void toggle_set_up(struct reader *reader)
{
    if (reader->set_up_line != 0) {
        reader->set_up_line = 0;
        return;
    }
    position_clear(start_of(reader));
    reader->set_up_line = reader->line;
    reader->game->plies[0].line = reader->line;
}

// The format has no word for castling rights, so king and rook at home have them.
static bool begin(struct reader *reader, enum colour side, struct problem *problem)
{
    struct position *start = start_of(reader);
    position_set_side(start, side);
    position_set_castling(start, CASTLING_ALL);
    place_title(reader);
    reader->has_begun = true;
    const char *reason = rules_validate(start);
    if (reason != NULL) {
        reader->line = reader->game->plies[0].line;
        return FAIL(problem, "the set-up is not a valid position with %s to move: %s",
                    words_side(side), reason);
    }
    return true;
}

// --- Moves

static void skip_counter(struct span *record)
{
    struct span rest = *record;
    struct span word = span_take_word(&rest);
    struct written_move castling;
    enum chess_result result;
    struct span beyond_digits = word;
    span_take_while(&beyond_digits, DIGITS);
    if (span_is_empty(beyond_digits) || (!written_move_parse(word, LANGUAGE_ENGLISH, &castling) &&
                                         !pgn_parse_result(word, &result))) {
        span_take_while(record, DIGITS);
        span_take_while(record, ".):");
    }
}

static bool is_placeholder(struct span word)
{
    return span_is_any_case(word, "K");
}

// `Nd4 b5` is one move exactly if the mover's knight is on d4, for then `Nd4` is none.
static bool is_origin(const struct position *position, enum colour side, struct span word,
                      const struct chess_language *language)
{
    enum piece_type type = NO_PIECE_TYPE;
    if (span_length(word) > 2) {
        type = chess_language_take_piece(language, &word);
    }
    int square = parse_square(word);
    return square != NO_SQUARE && bitboard_has(position->by_colour[side], square) &&
           (type == NO_PIECE_TYPE || type == position_type_at(position, square));
}

// Lengthens `move` by the target square, if that is what follows.
static void join_target(struct span *move, struct span *record,
                        const struct chess_language *language)
{
    struct span rest = *record;
    do {
        span_take_while(&rest, BLANKS SEPARATORS);
    } while (typography_skip_dash(&rest));
    struct span target = span_take_word(&rest);
    struct written_move written;
    if (written_move_parse(target, language, &written) && written.castling == WRITTEN_NO_CASTLING &&
        written.piece == NO_PIECE_TYPE && written.from_file == NOT_WRITTEN) {
        move->end = target.end;
        *record = rest;
    }
}

// Marks that are words, such as "mate", are left to be the start of the comment.
static void read_marks(struct chess_game *game, struct span *record)
{
    for (struct span rest = *record;; *record = rest) {
        struct span word = span_take_word(&rest);
        if (span_is_empty(word) || !move_marks_fill(word) ||
            span_starts_with_one_of(word, "cCmM.")) {
            return;
        }
        chess_game_add_marks(game, word);
    }
}

// White's last move may be followed at once by its comment. A word with a digit is taken for a
// mistyped move all the same, and so is what is left of a move at the end of the line.
static bool starts_comment(struct span word, struct span rest,
                           const struct chess_language *language)
{
    struct written_move written;
    if (written_move_parse(word, language, &written)) {
        return false;
    }
    struct span beyond_move_letters = word;
    span_take_while(&beyond_move_letters, "KQRBNPOabcdefgh" SEPARATORS);
    span_take_until(&word, DIGITS);
    return span_is_empty(word) && !(span_is_empty(rest) && span_is_empty(beyond_move_letters));
}

static bool play(struct reader *reader, enum colour side, struct span move, struct problem *problem)
{
    const struct position *position = chess_game_last_position(reader->game);
    if (position_side(position) != side) {
        return FAIL(problem, "move %d: '%.*s' stands in %s's column, but %s is to move",
                    position->move_number, SPAN_QUOTED(move), words_side(side),
                    words_side(colour_other(side)));
    }
    if (!chess_game_play_text(reader->game, move, reader->line, reader->lettering, problem)) {
        return false;
    }
    place_title(reader);
    return true;
}

// Removes this side's move from the record, unless the column is empty.
static bool read_column(struct reader *reader, enum colour side, struct span *record,
                        struct problem *problem)
{
    const struct chess_language *language = reader->lettering->language;
    struct span rest = *record;
    struct span word = span_take_word(&rest);
    if (is_placeholder(word) || pgn_parse_result(word, &reader->game->result)) {
        reader->saw_placeholder = reader->saw_placeholder || side == WHITE;
        *record = rest;
        return true;
    }
    if (span_is_empty(word) || (side == BLACK && starts_comment(word, rest, language))) {
        return true;
    }
    if (!reader->has_begun && !begin(reader, side, problem)) {
        return false;
    }
    if (is_origin(chess_game_last_position(reader->game), side, word, language)) {
        join_target(&word, &rest, language);
    }
    written_move_join_promotion(&word, &rest, language);
    if (!play(reader, side, word, problem)) {
        return false;
    }
    read_marks(reader->game, &rest);
    *record = rest;
    return true;
}

static bool read_moves(struct reader *reader, struct span record, struct problem *problem)
{
    skip_counter(&record);
    if (span_is_empty(record)) {
        return FAIL(problem, "move %d: the line breaks off after its counter",
                    chess_game_last_position(reader->game)->move_number);
    }
    if (!read_column(reader, WHITE, &record, problem) ||
        !read_column(reader, BLACK, &record, problem)) {
        return false;
    }
    if (!pgn_parse_result(span_trimmed(record), &reader->game->result)) {
        chess_game_add_comment(reader->game, record);
    }
    return true;
}

// --- Games

static bool read_record(struct reader *reader, struct span record, struct problem *problem)
{
    if (span_skip(&record, ">")) {
        reader->title = record;
    } else if (span_skip(&record, "*")) {
        chess_game_add_comment(reader->game, record);
    } else if (span_starts_with(record, "$")) {
        toggle_set_up(reader);
    } else if (!span_is_empty(record)) {
        return reader->set_up_line != 0 ? read_piece(reader, record, problem)
                                        : read_moves(reader, record, problem);
    }
    return true;
}

static bool read_records(struct reader *reader, struct span text, struct problem *problem)
{
    for (; !span_is_empty(text); reader->line++) {
        if (!read_record(reader, span_trimmed(span_take_line(&text)), problem)) {
            return false;
        }
    }
    if (reader->set_up_line != 0) {
        reader->line = reader->set_up_line;
        return FAIL(problem, "the set-up that opens here is never closed by a line with $");
    }
    place_title(reader);
    return reader->has_begun || begin(reader, reader->saw_placeholder ? BLACK : WHITE, problem);
}

// The titles and comments that stand right before the next set-up go with the next game.
static struct span find_game(struct span ahead)
{
    struct span text = span_take_until(&ahead, END_OF_DOS_FILE);
    const char *played_up_to = text.start;
    bool in_set_up = false;
    for (struct span rest = text; !span_is_empty(rest);) {
        struct span record = span_trimmed(span_take_line(&rest));
        if (span_starts_with(record, "$")) {
            if (!in_set_up && played_up_to != text.start) {
                return (struct span){text.start, played_up_to};
            }
            in_set_up = !in_set_up;
        }
        if (!span_is_empty(record) && !span_starts_with_one_of(record, ">*")) {
            played_up_to = rest.start;
        }
    }
    return played_up_to != text.start ? text : (struct span){text.end, text.end};
}

static bool read_game(struct span text, size_t *line, struct lettering *lettering,
                      struct chess_game *game, struct problem *problem)
{
    struct reader reader = {.game = game, .lettering = lettering, .line = *line};
    bool read = read_records(&reader, text, problem);
    *line = reader.line;
    return read;
}

const struct chess_reader chx_reader = {"game", ENCODING_DOS, find_game, read_game};
