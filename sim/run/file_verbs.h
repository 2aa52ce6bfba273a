// The verbs that bring chess and pictures in and out.
#pragma once

#include "runner.h"

// Reads each position and chess file that the script would type, so that a mistake in one shows
// before anything runs. A file that the script itself exports is left until then.
bool file_verbs_check(const struct script *script, struct problem *problem);

// `position` and `load`
bool run_typing(struct runner *runner, const struct step *step);

bool run_export(struct runner *runner, const struct step *step);
bool run_screenshot(struct runner *runner, const struct step *step);
