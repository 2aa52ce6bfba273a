// One script file, from reading it to its result.
#pragma once

#include "harness.h"

// The caller has set the result's path.
void script_run(const struct harness_options *options, struct result *result);
