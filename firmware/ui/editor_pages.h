// The editor's pages on which squares are typed. Both return false if MENU abandons them.
#pragma once

#include "console.h"
#include "editor_pieces.h"

// The twelve pages, from the white king on.
bool editor_pages_edit_pieces(struct console *console, struct editor_pieces *pieces);

// Takes only a square on which a capture is legal, or none.
bool editor_pages_edit_en_passant(struct console *console, struct position *position);
