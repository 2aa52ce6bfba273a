// Draws the game screen: the last three plies, the notifier, the input row and the clocks.
#pragma once

#include "game.h"
#include "move_entry.h"
#include "screen.h"

// The upper three rows. One of the calls below adds the fourth.
void game_screen_draw(struct screen *screen, const struct game *game, bool weak_batteries);

// Both with the clocks. `seconds` goes in the place of the mover's.
void game_screen_add_entry(struct screen *screen, const struct game *game,
                           const struct move_entry *entry);
void game_screen_add_activity(struct screen *screen, const struct game *game, const char *text,
                              uint32_t seconds);

// After the last move of a game.
void game_screen_add_prompt(struct screen *screen, const char *text);

// The mover's clock as shown. The screen needs drawing again when this changes.
uint32_t game_screen_seconds(const struct game *game);
