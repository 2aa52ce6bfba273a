// PGN in the standard's export format, as UTF-8.
//
// The seven required tags come first, with "?" for those that the game lacks. A comment cannot
// hold a closing brace, so braces in comments are written as parentheses.
#pragma once

#include "chess_game.h"
#include "problem.h"
#include "text_buffer.h"

// Appends the game and the empty line that ends it.
void pgn_write(const struct chess_game *game, struct text_buffer *text);

// Appends the annotated moves alone, on one line, with a space after each part.
void pgn_append_moves(const struct chess_game *game, struct text_buffer *words);

// Whether the program has annotated the game.
bool pgn_is_review(const struct chess_game *game);

// Replaces an earlier export, but with a review only a review. On failure the file is as it was.
bool pgn_write_file(const struct chess_game *game, const char *path, struct problem *problem);
