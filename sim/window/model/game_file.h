// One kept game's PGN file in the data folder. Start with a zeroed struct.
#pragma once

#include "chess_game.h"

#define GAMES_FOLDER "games"

struct game_file {
    char *path;                 // NULL before the first write
    struct text_buffer written; // what the file held when it was last written or read
};

// Writes the game, unless the file holds just that. A deleted file is made again. One that the
// user or another window has changed is left alone, and the game gets a new one.
bool game_file_update(struct game_file *file, const struct chess_game *game,
                      struct problem *problem);

// Looks among the newest files, still as they were written, for a game that is wanted.
bool game_file_find(struct game_file *file, struct chess_game *game,
                    bool (*is_wanted)(const struct chess_game *game, const void *context),
                    const void *context);

void game_file_free(struct game_file *file);
