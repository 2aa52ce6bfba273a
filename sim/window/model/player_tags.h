// The tags that say who played a game on the device, at what level and with how much time.
#pragma once

#include "chess_game.h"
#include "situation.h"

// As game_tags.h names them.
#define COMPUTER_NAME "CT800"
#define PLAYER_NAME "Player"

// `player` is the user's name, or "". It goes to a lone human.
void player_tags_set(struct chess_game *game, const struct situation *situation,
                     const char *player);

// "1500", "club" or "full"; "" if it is not known.
const char *player_tags_level(const struct situation *situation);
