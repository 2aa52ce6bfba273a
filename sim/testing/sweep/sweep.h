// `--sweep-power-cuts`: cuts the power at every byte of every backup write that a script has made,
// switches on, loads, and demands the old or the new game and settings, whole.
#pragma once

#include "result.h"
#include "write_log.h"

struct sweep {
    const struct write_log *log;
    const struct board_setup *setup; // that the script's device was made from, with its backup RAM
    const struct firmware *firmware;
    size_t jobs;
};

// Adds the counts to the result. For the first failures it writes scripts into the present folder.
// This process must have no device.
void sweep_run(const struct sweep *sweep, struct result *result);
