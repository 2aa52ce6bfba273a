#include "written_move.h"

#include "allocation.h"
#include "move_marks.h"
#include "typography.h"

#include <ctype.h>
#include <string.h>

// "d4b5", once the piece and the separators are gone.
#define MOST_SYMBOLS 4

// No move is longer, with all its marks.
#define MOST_BYTES 48

#define LAST_RANK 7

// The last is Cyrillic, as are the look-alikes.
static const char *const captures[] = {"x", "X", ":", "×", "х"};
static const char *const separators[] = {"=", "/", "(", " ", "\t"};
static const struct {
    const char *text;
    char symbol;
} look_alikes[] = {{"а", 'a'}, {"с", 'c'}, {"е", 'e'}, {"О", 'O'}};

// The letters and digits of a move's squares, which are read from the right.
struct symbols {
    char text[MOST_SYMBOLS + 1];
    size_t count;
};

static bool skip_separator(struct span *word)
{
    return typography_skip_dash(word) || span_skip_one_of(word, separators, COUNT_OF(separators));
}

static char take_symbol(struct span *word)
{
    for (size_t i = 0; i < COUNT_OF(look_alikes); i++) {
        if (span_skip(word, look_alikes[i].text)) {
            return look_alikes[i].symbol;
        }
    }
    return *word->start++;
}

// A separator stands between two symbols. One at the end, as in `e2-`, is a move cut short.
static bool gather_symbols(struct span word, struct symbols *symbols, struct written_move *written)
{
    bool ends_in_symbol = false;
    while (!span_is_empty(word)) {
        bool is_first = symbols->count == 0 && written->piece == NO_PIECE_TYPE;
        ends_in_symbol = false;
        if (span_skip_one_of(&word, captures, COUNT_OF(captures))) {
            written->captures = true;
        } else if (is_first || !skip_separator(&word)) {
            char symbol = take_symbol(&word);
            if (symbols->count == MOST_SYMBOLS || !isalnum((unsigned char)symbol)) {
                return false;
            }
            symbols->text[symbols->count++] = symbol;
            ends_in_symbol = true;
        }
    }
    return ends_in_symbol;
}

// Removes the last symbol if it is in the set, in either case, and returns its place there.
static int take_last(struct symbols *symbols, const char *set)
{
    if (symbols->count == 0) {
        return NOT_WRITTEN;
    }
    const char *found = strchr(set, tolower((unsigned char)symbols->text[symbols->count - 1]));
    if (found == NULL) {
        return NOT_WRITTEN;
    }
    symbols->count--;
    return (int)(found - set);
}

static bool may_be_pawns(const struct written_move *written)
{
    return written->castling == WRITTEN_NO_CASTLING &&
           (written->piece == NO_PIECE_TYPE || written->piece == PAWN);
}

static bool may_promote(const struct written_move *written)
{
    int rank = written->to_rank;
    return may_be_pawns(written) && (rank == 0 || rank == LAST_RANK || rank == NOT_WRITTEN);
}

// A pawn's file stands alone only before a capture, so `Ff4` and `bb5` are no pawn's moves.
static bool has_possible_squares(const struct written_move *written)
{
    int step = written->to_file - written->from_file;
    if (!may_be_pawns(written) || written->from_file == NOT_WRITTEN ||
        written->from_rank != NOT_WRITTEN) {
        return written->to_rank != NOT_WRITTEN;
    }
    return written->to_rank != NOT_WRITTEN ? step != 0 : step == 1 || step == -1;
}

static bool parse_squares(struct span word, struct written_move *written)
{
    struct symbols symbols = {0};
    if (!gather_symbols(word, &symbols, written)) {
        return false;
    }
    if (strspn(symbols.text, "Oo0") == symbols.count) {
        written->castling = symbols.count == 2 ? WRITTEN_SHORT_CASTLING : WRITTEN_LONG_CASTLING;
        return (symbols.count == 2 || symbols.count == 3) && span_is_empty(written->letter);
    }
    written->to_rank = take_last(&symbols, "12345678");
    written->to_file = take_last(&symbols, "abcdefgh");
    bool has_capital_target = isupper((unsigned char)symbols.text[symbols.count]);
    written->from_rank = take_last(&symbols, "12345678");
    written->from_file = take_last(&symbols, "abcdefgh");
    if (has_capital_target || isupper((unsigned char)symbols.text[0])) {
        bool is_like_a_piece = !has_capital_target && written->from_rank == NOT_WRITTEN &&
                               written->piece == NO_PIECE_TYPE;
        written->style = is_like_a_piece ? WRITTEN_LIKE_A_PIECE : WRITTEN_IN_ANY_CASE;
    }
    return symbols.count == 0 && written->to_file != NOT_WRITTEN && has_possible_squares(written);
}

// `Q`, `=Q`, `/Q` or `(Q)`. Programs that translate moves often leave this Q as it is.
static bool parse_promotion(struct span text, const struct chess_language *language,
                            struct written_move *written)
{
    if (span_has(text, '(')) {
        span_drop_suffix(&text, ")");
    }
    while (skip_separator(&text)) {
    }
    struct span letter = text;
    written->promotion =
        span_skip_any_case(&text, "Q") ? QUEEN : chess_language_take_piece(language, &text);
    if (span_is_empty(written->letter)) {
        written->letter = letter;
    }
    return span_is_empty(text) && written->promotion > PAWN && written->promotion < KING;
}

// What follows a move's squares is a promotion, marks, or both. The N of `e8N` is a knight and
// that of `e4N` a novelty, and `e8=` is cut short.
static bool parse_ending(struct span ending, const struct chess_language *language,
                         struct written_move *written)
{
    written->marks = ending;
    if (!(may_promote(written) && span_starts_with_one_of(ending, "=NTR")) &&
        move_marks_fill(ending)) {
        return true;
    }
    for (const char *end = ending.end; may_be_pawns(written) && end > ending.start; end--) {
        struct written_move promoting = *written;
        promoting.marks.start = end;
        if (parse_promotion((struct span){ending.start, end}, language, &promoting) &&
            move_marks_fill(promoting.marks)) {
            *written = promoting;
            return true;
        }
    }
    return false;
}

// Reads what follows the piece, if one is named. The squares take as much of it as they can: the
// `b` of `ab` is a file, and that of `a8b` a bishop.
static bool parse_rest(struct span rest, const struct chess_language *language,
                       struct written_move *written)
{
    for (const char *end = rest.end; end > rest.start; end--) {
        struct written_move tried = *written;
        if (parse_squares((struct span){rest.start, end}, &tried) &&
            parse_ending((struct span){end, rest.end}, language, &tried)) {
            *written = tried;
            return true;
        }
    }
    return false;
}

static bool parse_with_piece(struct span word, const struct chess_language *language,
                             struct written_move *written)
{
    struct span rest = word;
    *written = (struct written_move){.piece = chess_language_take_piece(language, &rest)};
    written->letter = (struct span){word.start, rest.start};
    if (written->piece == NO_PIECE_TYPE || !parse_rest(rest, language, written)) {
        return false;
    }
    if (written->piece == PAWN && span_starts_with_one_of(word, "Pp")) {
        written->style = WRITTEN_LIKE_A_PIECE;
    } else if (islower((unsigned char)*word.start)) {
        written->style = WRITTEN_IN_ANY_CASE;
    }
    return true;
}

size_t written_move_meanings(struct span word, const struct chess_language *language,
                             struct written_move meanings[WRITTEN_MEANINGS_MOST])
{
    struct written_move with_piece;
    struct written_move without = {.letter = {word.start, word.start}};
    if (span_length(word) > MOST_BYTES) {
        return 0;
    }
    bool may_have_piece = parse_with_piece(word, language, &with_piece);
    bool may_lack_piece = parse_rest(word, language, &without);
    if (!may_have_piece || !may_lack_piece) {
        meanings[0] = may_have_piece ? with_piece : without;
        return may_have_piece || may_lack_piece ? 1 : 0;
    }
    // `Bxc4` and `B1c3` are a bishop's moves for certain. `BXC4` is likely to be one, but `bxc4`
    // to be a pawn's, and `B1C3` a pair of squares.
    bool is_piece_likelier =
        isupper((unsigned char)*word.start) &&
        (with_piece.style == WRITTEN_STANDARD || without.from_rank == NOT_WRITTEN);
    meanings[0] = is_piece_likelier ? with_piece : without;
    meanings[1] = is_piece_likelier ? without : with_piece;
    return with_piece.style == WRITTEN_STANDARD ? 1 : 2;
}

bool written_move_parse(struct span word, const struct chess_language *language,
                        struct written_move *written)
{
    struct written_move meanings[WRITTEN_MEANINGS_MOST];
    bool is_move = written_move_meanings(word, language, meanings) > 0;
    if (is_move) {
        *written = meanings[0];
    }
    return is_move;
}

void written_move_join_promotion(struct span *move, struct span *rest,
                                 const struct chess_language *language)
{
    struct span after = *rest;
    span_take_while(&after, " \t");
    struct span piece = span_take_until(&after, BLANKS "{}");
    if (!span_starts_with(piece, "(")) {
        after.start = piece.start;
        piece = span_take_until(&after, BLANKS "{}()");
    }
    struct span longer = {move->start, piece.end};
    struct written_move written;
    if (!span_is_empty(piece) && !islower((unsigned char)*piece.start) &&
        written_move_parse(longer, language, &written) && may_promote(&written) &&
        written.promotion != NO_PIECE_TYPE && written.marks.start > piece.start) {
        *move = longer;
        *rest = after;
    }
}

bool written_move_is_null(struct span word)
{
    static const char *const nulls[] = {"--", "Z0", "0000", "@@@@", "null", "pass", "<>"};
    for (size_t i = 0; i < COUNT_OF(nulls); i++) {
        struct span rest = word;
        if (span_skip_any_case(&rest, nulls[i]) && !span_starts_with(rest, "+") &&
            move_marks_fill(rest)) {
            return true;
        }
    }
    return false;
}
