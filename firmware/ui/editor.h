// The position editor, from the first page to the last question. It works on its own copy, so
// the running game is safe whatever is typed.
#pragma once

#include "console.h"

// True with a valid position that the user has accepted; false if MENU abandons it.
bool editor_run(struct console *console, struct position *position);
