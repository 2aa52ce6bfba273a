// The verbs that bring chess and pictures in and out.
#pragma once

#include "runner.h"

// `position` and `load`
bool run_typing(struct runner *runner, const struct step *step);

bool run_export(struct runner *runner, const struct step *step);
bool run_screenshot(struct runner *runner, const struct step *step);
