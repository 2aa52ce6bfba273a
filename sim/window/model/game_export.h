// The device's game as the user takes it away: with its review, if that is finished and wanted.
#pragma once

#include "model.h"

// Whether there is a finished review that could go with it.
bool game_export_has_review(const struct model *model);

// Appends it as PGN. There must be a game.
void game_export_write(const struct model *model, struct text_buffer *text);

// Writes a new file, or adds to a PGN file. Games that the data folder did not take go in too.
bool game_export_save(struct model *model, const char *path, struct problem *problem);
