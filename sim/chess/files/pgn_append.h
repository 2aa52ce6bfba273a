// Adding a game to somebody's collection.
#pragma once

#include "chess_game.h"
#include "problem.h"

// Adds the game to the end of a PGN file, with the line ends and the form of Unicode that the file
// has. A file that is missing or empty is started. Any other kind of file is refused, and so is a
// packed one. On failure the file is as it was.
bool pgn_append_file(const struct chess_game *game, const char *path, struct problem *problem);
