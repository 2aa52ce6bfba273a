// Standard algebraic notation: written strictly, read loosely.
#pragma once

#include "lettering.h"
#include "position.h"
#include "problem.h"
#include "span.h"
#include "text_buffer.h"
#include "written_move.h"

struct san {
    char text[sizeof "Qa1xb2+"];
};

// The move must be legal.
struct san san_write(const struct position *position, chess_move move);

// Appends legal moves with their numbers: "12... Nf6 13. e5 Nd5".
void san_append_line(struct text_buffer *text, const struct position *position,
                     const chess_move *moves, size_t count);

// What follows the number of the move that is due: "." for White and "..." for Black.
const char *san_dots(const struct position *position);

// The one legal move that the text can mean in English, in any form that written_move.h lists. A
// promotion that names no piece is to a queen. Otherwise NO_MOVE, and the problem is the reason
// alone, such as "it would leave the white king in check".
chess_move san_read(const struct position *position, struct span text, struct problem *problem);

// The same with any lettering, whose doubts it counts. `meant` becomes the meaning that was taken.
chess_move san_read_lettered(const struct position *position, struct span text,
                             struct lettering *lettering, struct written_move *meant,
                             struct problem *problem);
