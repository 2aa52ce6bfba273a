// A worker's part of the sweep: loads what some power cuts in one write have left, and judges it.
#pragma once

#include "backup_ram.h"
#include "recovery.h"
#include "workers.h"

#define CUTS_IN_A_TRIAL 24

// Plain data: a worker's request.
struct cut_trial {
    uint32_t seed;
    struct backup_contents old, new; // before the write, and after all of it
    size_t count;
    struct backup_contents cuts[CUTS_IN_A_TRIAL];
};

struct cut_tally {
    size_t kept_old, got_new, failed;
    bool sees_change; // the old and the new contents can be told apart
};

struct cut_verdict {
    struct cut_tally tally;
    struct recovery old, new;

    // Of the first cut that failed.
    size_t failure;
    struct problem finding;
    struct recovery found;
};

// For workers_offer, with the firmware.
task_work cut_trial_work;

void cut_verdict_unpack(const struct text_buffer *reply, struct cut_verdict *verdict);
void cut_verdict_free(struct cut_verdict *verdict);
