// Chess files into the device.
#pragma once

#include "desk.h"

// Each reads at once, and then queues the typing. An error is shown and changes nothing.
void open_chess_file(struct desk *desk, const char *path);
void open_chess_text(struct desk *desk, const char *text);

// Likewise, from the present file. After a faulty game, a second call goes past it.
void open_next_game(struct desk *desk);
void open_previous_game(struct desk *desk);
