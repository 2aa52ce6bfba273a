// The part of checking a script that looks beyond its text.
#pragma once

#include "chess_game.h"
#include "script.h"

// Reads each position and chess file that the script would type, except a file that an earlier
// step exports. Also refuses a step that would write over the script.
bool file_check_script(const struct script *script, struct problem *problem);

// What a `position` or `load` step types. On success the caller frees the game.
bool file_check_read_game(const struct step *step, struct chess_game *game,
                          struct problem *problem);
