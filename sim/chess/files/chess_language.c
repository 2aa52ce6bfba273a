#include "chess_language.h"

#include "allocation.h"
#include "text_buffer.h"

#include <string.h>

#define CENTRAL_EUROPEAN "WINDOWS-1250"
#define CYRILLIC "WINDOWS-1251"

// Asks for the figurine as text, or as a picture.
static const char *const variation_selectors[] = {"\xEF\xB8\x8E", "\xEF\xB8\x8F"};

// In the Cyrillic rows, K, p, C and T are the Latin letters of the same shape.
const struct chess_language chess_languages[] = {
    {"English", "en", {"K", "Q", "R", "B", "N"}, NULL},
    {"German", "de", {"K", "D", "T", "L", "S"}, NULL},
    {"French", "fr", {"R", "D", "T", "F", "C"}, NULL},
    {"Spanish", "es", {"R", "D", "T", "A", "C"}, NULL},
    {"Italian", "it", {"R", "D", "T", "A", "C"}, NULL},
    {"Portuguese", "pt", {"R", "D", "T", "B", "C"}, NULL},
    {"Dutch", "nl", {"K", "D", "T", "L", "P"}, NULL},
    {"Danish", "da", {"K", "D", "T", "L", "S"}, NULL},
    {"Norwegian", "no nb nn", {"K", "D", "T", "L", "S"}, NULL},
    {"Swedish", "sv", {"K", "D", "T", "L", "S"}, NULL},
    {"Icelandic", "is", {"K", "D", "H", "B", "R"}, NULL},
    {"Finnish", "fi", {"K", "D", "T", "L", "R"}, NULL},
    {"Polish", "pl", {"K", "H", "W", "G", "S"}, CENTRAL_EUROPEAN},
    {"Czech", "cs", {"K", "D", "V", "S", "J"}, CENTRAL_EUROPEAN},
    {"Slovak", "sk", {"K", "D", "V", "S", "J"}, CENTRAL_EUROPEAN},
    {"Hungarian", "hu", {"K", "V", "B", "F", "H"}, CENTRAL_EUROPEAN},
    {"Romanian", "ro", {"R", "D", "T", "N", "C"}, CENTRAL_EUROPEAN},
    {"Russian", "ru", {"Кр Kp Кp Kр КР кр", "Ф ф", "Л л", "С C", "К K к"}, CYRILLIC},
    {"Ukrainian", "uk", {"Кр Kp Кp Kр КР кр", "Ф ф", "Т T т", "С C", "К K к"}, CYRILLIC},
};

const size_t chess_language_count = COUNT_OF(chess_languages);

static const enum piece_type types[LANGUAGE_PIECE_COUNT] = {KING, QUEEN, ROOK, BISHOP, KNIGHT};
static const char *const figurines[LANGUAGE_PIECE_COUNT] = {"♔ ♚", "♕ ♛", "♖ ♜", "♗ ♝", "♘ ♞"};

// `list` has spaces between its prefixes.
static bool skip_listed(struct span *text, const char *list)
{
    for (struct span rest = span_of(list); !span_is_empty(rest);) {
        struct span listed = span_take_word(&rest);
        char prefix[sizeof "Кр"] = "";
        memcpy(prefix, listed.start, span_length(listed));
        if (span_skip_any_case(text, prefix)) {
            return true;
        }
    }
    return false;
}

const struct chess_language *chess_language_find(struct span name, struct problem *problem)
{
    name = span_trimmed(name);
    for (size_t i = 0; i < chess_language_count; i++) {
        struct span rest = name;
        if (span_is_any_case(name, chess_languages[i].name) ||
            (skip_listed(&rest, chess_languages[i].codes) && span_is_empty(rest))) {
            return &chess_languages[i];
        }
    }
    struct text_buffer known = {0};
    for (size_t i = 0; i < chess_language_count; i++) {
        text_append_format(&known, "%s%s (%.2s)", i > 0 ? ", " : "", chess_languages[i].name,
                           chess_languages[i].codes);
    }
    problem_set(problem, "there are no piece letters for '%.*s', only for %s", SPAN_QUOTED(name),
                known.bytes);
    text_free(&known);
    return NULL;
}

bool chess_language_from_option(const char *name, const struct chess_language **language,
                                struct problem *problem)
{
    *language = name != NULL ? chess_language_find(span_of(name), problem) : NULL;
    return name == NULL || *language != NULL;
}

enum piece_type chess_language_take_piece(const struct chess_language *language, struct span *word)
{
    enum piece_type type = NO_PIECE_TYPE;
    for (size_t i = 0; i < LANGUAGE_PIECE_COUNT && type == NO_PIECE_TYPE; i++) {
        if (skip_listed(word, language->letters[i]) || skip_listed(word, figurines[i])) {
            type = types[i];
        }
    }
    if (type == NO_PIECE_TYPE &&
        skip_listed(word, language == LANGUAGE_ENGLISH ? "P ♙ ♟" : "♙ ♟")) {
        type = PAWN;
    }
    span_skip_one_of(word, variation_selectors, COUNT_OF(variation_selectors));
    return type;
}

bool chess_language_is_not_latin(const struct chess_language *language)
{
    return (signed char)language->letters[0][0] < 0;
}
