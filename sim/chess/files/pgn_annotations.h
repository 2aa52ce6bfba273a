// What stands between the moves of a PGN game: comments, glyphs, marks and variations.
#pragma once

#include "chess_game.h"
#include "pgn_token.h"

// Gives a comment, a glyph or a word of marks to the last ply. False for any other token.
bool pgn_read_annotation(struct chess_game *game, const struct pgn_token *token);

// Gives the last ply the variation that has this text between its brackets, rewritten in standard
// English notation. It never fails: from where it cannot be played, it is kept as a comment.
void pgn_read_variation(struct chess_game *game, struct span text,
                        const struct lettering *lettering);
