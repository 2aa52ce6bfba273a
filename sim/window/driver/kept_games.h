// No button loses an unfinished game: before one replaces it, it goes into the data folder.
#pragma once

#include "driver.h"

// Loads an automatic save that the user has not looked at yet, so that it can be kept.
bool fetch_saved_game(struct driver *driver, struct problem *problem);

// Before `job` replaces the device's game: writes it to the data folder if it is unfinished and
// in no file, and sets `kept` to a sentence that says where. If it cannot, it complains, offers to
// run the job regardless, and returns false.
bool keep_unfinished_game(struct model *model, const struct job *job, struct problem *kept);
