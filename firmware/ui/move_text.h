// Moves as the game screen and the notation viewer show them.
#pragma once

#include "game.h"
#include "line.h"

// " 12. "
void move_text_add_number(struct line *line, int32_t move_number);

// " 12. Ng1-f3+"
struct line move_text_row(int32_t move_number, const struct played_move *played);

// e2e4 or e7e8Q, for lines of best play.
void move_text_add_short(struct line *line, chess_move move);

char move_text_letter(enum piece_type type);
