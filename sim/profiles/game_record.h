// The game beside the device: what the firmware has announced, together with the chess file that
// it came from, and the ply that the user is looking at. Start with a zeroed struct.
#pragma once

#include "chess_game.h"
#include "situation.h"

struct game_record {
    struct chess_game played; // the device's game, up to its present ply; all zeros if it has none
    struct chess_game file;   // all zeros if the game comes from no file
    bool follows_file;        // the device's moves are the first of the file's
    size_t viewed;            // a ply of game_record_game()
};

// Takes over what is announced. The view returns to the device's position if that has changed.
void game_record_update(struct game_record *record, const struct situation *situation);

// Takes over the game and leaves it zeroed; NULL forgets the file. Update the record afterwards.
void game_record_set_file(struct game_record *record, struct chess_game *file);

// The game to list and step through: the whole file's for as long as the device follows it.
// NULL if there is none.
const struct chess_game *game_record_game(const struct game_record *record);

// The game to export: the file's, with its tags and result, if the device has played all of it.
const struct chess_game *game_record_export(const struct game_record *record);

// Whether the user is looking at another ply than the device's.
bool game_record_is_browsing(const struct game_record *record);

// Moves the view, as far as the game goes.
void game_record_step(struct game_record *record, int plies);

// Gives any game today's date, as the record's own has.
void game_record_set_date(struct chess_game *game);

void game_record_free(struct game_record *record);
