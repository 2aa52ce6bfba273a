// Playing at a rating: by thinking briefly, overlooking moves and misjudging positions a little.
//
// None of it looks at the time, so the strength is the same on any clock. Everything is drawn from
// the request's seed and the position, so a search can be repeated.
#pragma once

#include "engine_state.h"

// Sets `engine->player` for the request, and takes the moves that it overlooks out of the root's.
// At least one is left.
void rating_set_up(struct engine *engine);

// Whether the player fails to think of this legal move. There is no player at full strength, and
// the search asks for every move, so that case is inline.
bool rating_player_overlooks(struct engine *engine, const struct search_frame *frame,
                             chess_move move);

ALWAYS_INLINE bool rating_overlooks(struct engine *engine, const struct search_frame *frame,
                                    chess_move move)
{
    return engine->player.carelessness != 0 && rating_player_overlooks(engine, frame, move);
}

// Whether the player has thought enough to start no new depth.
bool rating_is_content(const struct engine *engine);

// Whether the player must move now, even in the middle of a depth.
bool rating_is_out_of_patience(const struct engine *engine);
