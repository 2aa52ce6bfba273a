// `--sweep-power-cuts`: cuts the power at every byte of every backup write that a script has made,
// switches on, loads, and demands the old or the new game and settings, whole.
#pragma once

#include "profile.h"
#include "result.h"
#include "write_log.h"

struct sweep {
    const struct write_log *log;
    const struct board_setup *setup; // that the script's device was made from, with its backup RAM
    const struct firmware *firmware;
    size_t jobs;
    size_t every; // 1 for all bytes, or else it tries one in so many
};

// Adds the counts to the result; a sweep that can try or see nothing fails. A long one tells its
// progress on standard error.
// For the first failures it writes scripts into the present folder.
// This process must have no device, and must have offered its workers cut_trial_work.
void sweep_run(const struct sweep *sweep, struct result *result);
