// One way of taking the letters in a game's moves, and what a reader met while it took them so.
// language_choice.h tries one way after the other.
#pragma once

#include "chess_language.h"

#include <stdint.h>

#define LETTERING_CHOICE_LIMIT 32

struct lettering {
    const struct chess_language *language;
    bool ignores_case; // else only WRITTEN_STANDARD moves are read

    // A doubt is a word with two legal meanings. Bit n chooses the less likely one for the nth.
    uint32_t choices;

    int doubt_count;
    const struct chess_language *tagged; // the language that the game itself names, or NULL
    bool has_foreign_letter;             // a piece's, that means nothing in English
    bool has_other_alphabet;             // a piece's letter that is not Latin
    size_t piece_like_ply;               // the first that is WRITTEN_LIKE_A_PIECE, or 0
};
