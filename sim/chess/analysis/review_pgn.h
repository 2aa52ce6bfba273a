// A review as annotations of its game, ready for pgn_write.h.
#pragma once

#include "review.h"

// Starts `annotated` as the review's game with all that it had. Each judged move gains its score as
// [%eval], and a weak one also its mark, the reason, and the better line as a variation. A mark or
// score that the move already has stays the only one, so a second review adds nothing.
void review_annotate(const struct review *review, struct chess_game *annotated);
