// Where one game of a PGN database ends and the next begins. It knows no chess, which makes
// passing a game quick and keeps one game's mistakes away from the others.
#pragma once

#include "span.h"

// Where the first game begins, or the end of the text if there is none. Prose before the game,
// such as a heading or the header of a mail, is passed over.
const char *pgn_find_start(struct span text);

// Where the game that begins here ends: after its result and any comments on that line, or else
// where its wrapper closes or the next tags or the next move 1 begin.
const char *pgn_find_end(struct span text);
