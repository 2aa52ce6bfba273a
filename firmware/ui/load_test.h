// The battery test: the CPU works at its rated clock for a while, and then the voltage is judged.
#pragma once

#include "console.h"

// The start screen, for 2 s. The verdict is the caller's to ask for.
void load_test_at_start(struct console *console, const char *first, const char *second);

// A progress bar, for 1 s, and the verdict.
void load_test_before_game(struct console *console);

// Does not return if the voltage under load was too low for a game.
void load_test_judge(struct console *console, uint32_t cell_millivolts);
