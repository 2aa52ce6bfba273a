#include "written_move.h"

#include "allocation.h"

#include <ctype.h>
#include <string.h>

// "Nd4b5" and "Pe7d8Q", once the separators are gone.
#define MOST_SYMBOLS 6

static const char *const remarks[] = {"+", "#", "!", "?", "e.p.", "e.p", "ep", "†", "‡",
                                      "‼", "⁇", "⁈", "⁉", "±",    "∓",   "⩲",  "⩱", "∞"};
static const char *const verdicts[] = {"=",  "+-",  "-+",  "+/-", "-/+",
                                       "+=", "+/=", "=/+", "+–",  "–+"};
static const char *const captures[] = {"x", "X", ":", "×"};
static const char *const separators[] = {"-", "–", "—", "‑", "=", "/", "(", " ", "\t"};

static const struct {
    const char *white;
    const char *black;
    char letter;
} figurines[] = {{"♔", "♚", 'K'}, {"♕", "♛", 'Q'}, {"♖", "♜", 'R'},
                 {"♗", "♝", 'B'}, {"♘", "♞", 'N'}, {"♙", "♟", 'P'}};

// The letters and digits of a move, which are read from the right.
struct symbols {
    char text[MOST_SYMBOLS + 1];
    size_t count;
};

static struct span without_remarks(struct span word)
{
    size_t length;
    do {
        length = span_length(word);
        for (size_t i = 0; i < COUNT_OF(remarks); i++) {
            span_drop_suffix(&word, remarks[i]);
        }
    } while (span_length(word) < length);
    return word;
}

// The `=` of `e8=` is no verdict, but a promotion cut short.
static struct span without_verdict(struct span word)
{
    struct span shortest = word;
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        struct span rest = word;
        bool is_promotion_sign =
            strcmp(verdicts[i], "=") == 0 && !span_starts_with_one_of(word, "KQRBNO");
        if (!is_promotion_sign && span_drop_suffix(&rest, verdicts[i]) && rest.end < shortest.end) {
            shortest = rest;
        }
    }
    return shortest;
}

static bool skip_one_of(struct span *word, const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (span_skip(word, texts[i])) {
            return true;
        }
    }
    return false;
}

static char take_symbol(struct span *word)
{
    for (size_t i = 0; i < COUNT_OF(figurines); i++) {
        if (span_skip(word, figurines[i].white) || span_skip(word, figurines[i].black)) {
            return figurines[i].letter;
        }
    }
    return *word->start++;
}

// A separator stands between two symbols. One at the end, as in `e8=`, is a move cut short.
static bool gather_symbols(struct span word, struct symbols *symbols, bool *has_capture_mark)
{
    bool ends_in_symbol = false;
    while (!span_is_empty(word)) {
        ends_in_symbol = false;
        if (skip_one_of(&word, captures, COUNT_OF(captures))) {
            *has_capture_mark = true;
        } else if (symbols->count == 0 || !skip_one_of(&word, separators, COUNT_OF(separators))) {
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

static char upper(char letter)
{
    return (char)toupper((unsigned char)letter);
}

// Removes the last symbol if it is in the set, in either case, and returns its place there.
static int take_last(struct symbols *symbols, const char *set)
{
    const char *found =
        symbols->count > 0 ? strchr(set, upper(symbols->text[symbols->count - 1])) : NULL;
    if (found == NULL) {
        return NOT_WRITTEN;
    }
    symbols->count--;
    return (int)(found - set);
}

static char take_letter(struct symbols *symbols, const char *set)
{
    int place = take_last(symbols, set);
    if (place == NOT_WRITTEN) {
        return '\0';
    }
    return set[place];
}

static bool parse_squares(struct symbols symbols, struct written_move *written)
{
    // The `b` of `ab` is a file, and that of `a8b` a bishop.
    if (symbols.count > 2) {
        written->promotion = take_letter(&symbols, "QRBN");
    }
    written->to_rank = take_last(&symbols, "12345678");
    written->to_file = take_last(&symbols, "ABCDEFGH");
    bool in_capitals = isupper((unsigned char)symbols.text[symbols.count]);
    written->from_rank = take_last(&symbols, "12345678");

    // `B1c3` is a bishop's move, but `B1C3` is a pair of squares.
    bool is_bishop = symbols.count == 1 && symbols.text[0] == 'B' &&
                     written->to_rank != NOT_WRITTEN &&
                     !(in_capitals && written->from_rank != NOT_WRITTEN);
    written->from_file = is_bishop ? NOT_WRITTEN : take_last(&symbols, "ABCDEFGH");
    written->piece = take_letter(&symbols, "KQRBNP");
    return symbols.count == 0 && written->to_file != NOT_WRITTEN;
}

static bool is_short_pawn_capture(const struct written_move *written)
{
    int step = written->to_file - written->from_file;
    return (written->piece == '\0' || written->piece == 'P') && written->from_file != NOT_WRITTEN &&
           written->from_rank == NOT_WRITTEN && (step == 1 || step == -1);
}

bool written_move_parse(struct span word, struct written_move *written)
{
    *written = (struct written_move){0};
    struct symbols symbols = {0};
    word = without_remarks(without_verdict(word));
    if (span_has(word, '(')) {
        span_drop_suffix(&word, ")");
    }
    if (!gather_symbols(word, &symbols, &written->captures)) {
        return false;
    }
    if (strspn(symbols.text, "Oo0") == symbols.count) {
        written->castling = symbols.count == 2 ? WRITTEN_SHORT_CASTLING : WRITTEN_LONG_CASTLING;
        return symbols.count == 2 || symbols.count == 3;
    }
    return parse_squares(symbols, written) &&
           (written->to_rank != NOT_WRITTEN || is_short_pawn_capture(written));
}

bool written_move_is_remark(struct span word)
{
    struct span rest = without_remarks(word);
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        if (span_is(word, verdicts[i]) || span_is(rest, verdicts[i])) {
            return true;
        }
    }
    return !span_is_empty(word) && span_is_empty(rest);
}

bool written_move_is_null(struct span word)
{
    return span_is(word, "--") || span_is(word, "Z0") || span_is(word, "0000");
}
