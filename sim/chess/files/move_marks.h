// The small marks that follow a move, such as `+`, `!?`, `e.p.`, `+-` and the N of a novelty.
#pragma once

#include "span.h"

// Removes the longest mark from the start of the text. False if there is none. `glyph` becomes the
// number that PGN writes for it after a $, or 0 if it says nothing that the move itself does not.
bool move_marks_take(struct span *text, int *glyph);

// Whether the text holds nothing but marks. An empty one does.
bool move_marks_fill(struct span text);
