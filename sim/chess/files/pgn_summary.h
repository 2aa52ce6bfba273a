// What a list shows of a PGN game. It knows no chess, so it is quick and a faulty game has one too.
#pragma once

#include "game_list.h"

// `game` is its text as it stands in the file. False if the list is full.
bool pgn_summary_add(struct game_list *list, struct span game);
