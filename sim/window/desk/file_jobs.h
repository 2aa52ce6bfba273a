// Chess files into the device and out of it.
#pragma once

#include "desk.h"

// Each reads at once, and then queues the typing. An error is shown and changes nothing.
void open_chess_file(struct desk *desk, const char *path, size_t number);
void open_chess_text(struct desk *desk, const char *text);

// Brings the device to this ply of the score sheet's game, to play on from there.
struct job job_play_on(size_t ply);

// Before `job` replaces the device's game: writes it to the data folder if it is unfinished and
// in no file, and sets `kept` to a sentence that says where. If it cannot, it complains, offers to
// run the job regardless, and returns false.
bool keep_unfinished_game(struct desk *desk, const struct job *job, struct problem *kept);
