// The game beside the device: what the firmware has announced, together with the chess file that
// it came from, and the ply that the user is looking at. Start with a zeroed struct.
#pragma once

#include "announced.h"
#include "chess_game.h"

struct score_sheet {
    struct chess_game played; // the device's game, up to its present ply; all zeros if it has none
    struct chess_game file;   // all zeros if the game comes from no file
    bool follows_file;        // the device's moves are the first of the file's
    size_t viewed;            // a ply of score_sheet_game()
};

// Takes over what is announced. The view returns to the device's position if that has changed.
void score_sheet_update(struct score_sheet *sheet, const struct announced *announced);

// Takes over the game and leaves it zeroed; NULL forgets the file. Update the sheet afterwards.
void score_sheet_set_file(struct score_sheet *sheet, struct chess_game *file);

// The game to list and step through: the whole file's for as long as the device follows it.
// NULL if there is none.
const struct chess_game *score_sheet_game(const struct score_sheet *sheet);

// The game to export: the file's, with its tags and result, if the device has played all of it.
const struct chess_game *score_sheet_export(const struct score_sheet *sheet);

// Whether the user is looking at another ply than the device's.
bool score_sheet_is_browsing(const struct score_sheet *sheet);

// Moves the view, as far as the game goes.
void score_sheet_step(struct score_sheet *sheet, int plies);

void score_sheet_free(struct score_sheet *sheet);
