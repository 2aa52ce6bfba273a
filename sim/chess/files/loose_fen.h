// FEN as people copy it: in quotes, after a label, from a web address, or with fields left out.
#pragma once

#include "position.h"
#include "problem.h"
#include "span.h"

// Whether the line starts like a position, valid or not.
bool loose_fen_is_meant(struct span line);

// Reads the position at the start of `text` and removes it, which leaves the operations of an EPD
// record. Board and side to move must be there. Without the next two fields nobody may castle or
// capture en passant.
bool loose_fen_read(struct span *text, struct position *position, struct problem *problem);
