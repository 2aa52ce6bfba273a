// The way into the search. Each of its files calls only those below it in this list.
//
//   search_root.c         deepens the search, keeps the best lines and decides when to stop
//   quick_reply.c         moves that need no long thought
//   search.c              alpha-beta, with its extensions
//   search_shortcuts.h    the nodes whose moves it does not search
//   search_selection.c    the moves that it searches less, or not at all
//   quiescence.c          captures, until the position is quiet
//   move_picker.c         the order of the moves...
//   quiet_moves.c         ...and of the quiet ones among them
//   king_hunt.c           when a king is in too much danger for pruning
//   search_leaf.c         the positions that are not searched: draws, and those too far down
//   search_evaluation.c   the static evaluation as the search uses it
//   search_correction.c   what it learns about that evaluation's errors
//   level.c, level_1k.c   the levels of the setting `blur`
//   search_clock.c        turns work into time, and time into a stop
//   rating.c              playing at a rating: how long it thinks, and what it overlooks
//   search_frame.c        one ply of the line: playing a move, and what is attacked
//   search_history.c      what it learns about quiet moves
//   transposition.c       the hash table
//
// Scores are for the side to move and may lie outside the window. Once the search is stopped they
// mean nothing, and every function returns without storing anything.
#pragma once

#include "engine_state.h"

// Fills the report, and returns when the search has ended.
void search_deepen(struct engine *engine);
