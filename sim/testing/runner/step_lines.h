// `run -`: one step a line from standard input, and one line of answer to each.
#pragma once

#include "harness.h"

// Goes on after a step that fails. The result has the worst status of all steps.
void step_lines_run(const struct harness_options *options, struct result *result);
