// The one rule that loses no game: each is written to the data folder's games/ as it is played.
// So nothing has to be done when a game is replaced or the program ends, however that comes about.
//
// A game's file only ever gets longer. Where the moves part from it, as after a take-back, a new
// file begins. Moves that a file already begins with are not written again, nor are those of the
// chess file that the user has opened. A game counts once a human has moved or set up a position.
//
// A game that cannot be written is unkept: it stays in memory, and is tried again at each move.
// Start with a zeroed struct.
#pragma once

#include "chess_game.h"
#include "situation.h"

struct kept_game;

struct game_keeper {
    const char *player;      // NULL, or where the user's name is kept
    struct kept_game *games; // all since the start, the newest first
    struct followed_game opened;

    // The device's game, as last seen.
    struct followed_game seen;
    bool seen_is_over, seen_counts;
    struct kept_game *holder; // NULL, or the game that begins with its moves
    bool holder_is_whole;     // and has no further ones

    struct kept_game *left; // the device has gone on to another, and the user has not been told
    struct problem trouble; // why the last write failed; empty once all are kept
    bool trouble_is_new;
};

// Call it at each change of the device.
void game_keeper_follow(struct game_keeper *keeper, const struct situation *situation);

// For a game that an earlier run has left in the backup RAM. That run may have kept it already.
void game_keeper_add_saved(struct game_keeper *keeper, const struct situation *situation);

// For a game that is about to be typed. Unless it is in a file, it is kept now, with its tags.
void game_keeper_add_incoming(struct game_keeper *keeper, const struct chess_game *game,
                              bool is_in_a_file);

// The user has turned down the saved game, or otherwise done with the one last seen.
void game_keeper_leave(struct game_keeper *keeper);

// Makes sure that the last game's file is still there, and tries the unkept ones again.
// If any remains, it is false and `trouble` says why.
bool game_keeper_secure(struct game_keeper *keeper);

// Appends as PGN the unkept games that the text does not hold yet.
void game_keeper_append_unkept(const struct game_keeper *keeper, struct text_buffer *text);

// The user has saved them elsewhere, or does without them.
void game_keeper_drop_unkept(struct game_keeper *keeper);

// The file of the game that the device has last left, once; or NULL.
const char *game_keeper_take_left(struct game_keeper *keeper);

// The file of the game last seen, or NULL.
const char *game_keeper_path(const struct game_keeper *keeper);

void game_keeper_free(struct game_keeper *keeper);
