// Judging one move against the best one, for Enquire and for the review alike.
#pragma once

#include "analysis.h"

// `asked` and `best` come with their verdicts and lines. Fills in all the rest.
void enquiry_conclude(const struct game_state *game_state, struct enquiry *enquiry);
