// The letters by which languages name the pieces in a move.
#pragma once

#include "chess.h"
#include "problem.h"
#include "span.h"

#define LANGUAGE_PIECE_COUNT 5

struct chess_language {
    const char *name;  // in English
    const char *codes; // of ISO 639-1, with spaces between them

    // King, queen, rook, bishop and knight. After the proper letter and a space come any that
    // typists put for it, and the small letters that are not ASCII.
    const char *letters[LANGUAGE_PIECE_COUNT];

    const char *encoding; // of its old files, where that is not the format's usual one
};

extern const struct chess_language chess_languages[];
extern const size_t chess_language_count;

#define LANGUAGE_ENGLISH (&chess_languages[0])

// By name or code, in any letter case. The problem lists the languages.
const struct chess_language *chess_language_find(struct span name, struct problem *problem);

// The same for an option, which may not be given: a NULL name is no problem and gives NULL.
bool chess_language_from_option(const char *name, const struct chess_language **language,
                                struct problem *problem);

// Removes a piece's letter, in either case, or its figurine. NO_PIECE_TYPE if there is none.
// Only English has a letter for the pawn.
enum piece_type chess_language_take_piece(const struct chess_language *language, struct span *word);

// Whether it has an alphabet of its own.
bool chess_language_is_not_latin(const struct chess_language *language);
