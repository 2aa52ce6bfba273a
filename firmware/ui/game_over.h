// The end of a game, and what the user wants next. On return a game is under way again: a new
// one, or the old one taken up.
#pragma once

#include "ending.h"
#include "session.h"

void game_over_by_moves(struct session *session, enum ending ending);
void game_over_on_time(struct session *session);

// False if the user declines, and the computer has to move.
bool game_over_by_resignation(struct session *session);
