// Reading text for a test, which fails unless the text is read or refused as it expects.
#pragma once

#include "allocation.h"
#include "chess_file.h"
#include "suite.h"

struct reading_case {
    const char *text;
    const char *expected;
};

// The text is called "t". The game is good until the next call.
const struct chess_game *read_nth(enum chess_format format, const char *text, size_t number);
const struct chess_game *read_first(enum chess_format format, const char *text);

// Each text must give the expected numbered moves, start position, or problem.
void expect_moves(enum chess_format format, const struct reading_case *cases, size_t count);
void expect_starts(enum chess_format format, const struct reading_case *cases, size_t count);
void expect_refusals(enum chess_format format, const struct reading_case *cases, size_t count);

// These texts are good until the next call.
const char *refusal_of(const struct chess_text *text, size_t number);
const char *moves_of(const struct chess_game *game);
const char *fen_of(const struct position *position);
