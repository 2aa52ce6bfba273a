// `run -`: one step a line from standard input, and one line of answer to each.
#pragma once

#include "session.h"

// Goes on after a step that fails. The result has the worst status of all steps.
void dialogue_run(const struct session_options *options, struct result *result);
