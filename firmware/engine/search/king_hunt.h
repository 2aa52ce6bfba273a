// When a king is in danger of mate. Material and the static evaluation say little then, so the
// search does not trust them to prune.
#pragma once

#include "engine_state.h"

// Whether the king of the side to move is attacked on several sides and has little room.
bool king_hunt_is_besieged(struct engine *engine, struct search_frame *frame);

// What the side to move already attacks. Nothing, unless it has the force to mate and attacks a
// square next to the other king.
bitboard king_hunt_reach(struct engine *engine, const struct position *position);

// Whether the move joins another attacker on a square next to the other king, and leaves that
// king at most one flight, counting the squares that the piece gives up as still attacked. After a
// sacrifice such a move looks hopeless, and shows its point only plies later. `reach` is what
// king_hunt_reach() gave.
bool king_hunt_is_menacing(const struct position *position, bitboard reach, chess_move move);
