// The static evaluation, broken down for people.
#pragma once

#include "position.h"

enum engine_term {
    ENGINE_TERM_MATERIAL,
    ENGINE_TERM_PLACEMENT, // includes the network's output, for the side that it favours
    ENGINE_TERM_MOBILITY,
    ENGINE_TERM_PAWNS,
    ENGINE_TERM_PASSED_PAWNS,
    ENGINE_TERM_THREATS,
    ENGINE_TERM_KING_SAFETY,
    ENGINE_TERM_TEMPO,
    ENGINE_TERM_ENDGAME, // what is known about this ending: drawn, drawish, or a mate to drive home
    ENGINE_TERM_COUNT,
};

// In centipawns. Each side's terms are from its own view. White's minus Black's add up to `total`.
struct engine_evaluation {
    int total; // from White's view
    int terms[ENGINE_TERM_COUNT][COLOUR_COUNT];
};

// What the position is worth with no search. Takes 4 kB of stack.
void engine_evaluate(const struct position *position, struct engine_evaluation *evaluation);

// In lower case, such as "king safety".
const char *engine_term_name(enum engine_term term);
