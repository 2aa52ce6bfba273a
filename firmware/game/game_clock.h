// The clocks of a game. Pure: the caller says when time passes.
//
// A turn is credited once, when a move leads to it. Its allowance is that credit and what the
// side had left after its previous move, however often the turn is returned to. A save keeps no
// credits, so after a load the earlier turns get those of the game's settings.
#pragma once

#include "game.h"

// Whether game-in or tournament may be entered or changed now.
bool game_clock_may_be_set(const struct game *game);

// Sets both clocks by the game's settings and sides, as if the moves so far had taken no time.
void game_clock_set_up(struct game *game);

// Both start the present turn: a new one, or one that was credited before.
void game_clock_credit_turn(struct game *game);
void game_clock_begin_turn(struct game *game);

void game_clock_tick(struct game *game, uint32_t passed_ms);

// What the mover has left on moving now, with the time that this move adds in a tournament.
uint32_t game_clock_after_move(const struct game *game);

// The rest is for games with clocks.
uint32_t game_clock_remaining_ms(const struct game *game, enum colour colour);

// A clock shows 0:00 only once it has run out.
uint32_t game_clock_seconds(uint32_t remaining_ms);

// Moves up to and with the next one that adds time; 0 if none does.
int32_t game_clock_moves_to_go(const struct game *game);

bool game_clock_has_run_out(const struct game *game);
