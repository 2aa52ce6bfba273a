// A round's actions, and making a failing list of them short.
#pragma once

#include "round.h"

// Start with zeros.
struct actions {
    struct round_setup setup;
    char *text; // holds the lines
    char **lines;
    size_t count;
};

// From what a round has printed.
void actions_read(struct actions *actions, struct round_setup setup, const char *printed);
void actions_free(struct actions *actions);

// A script that does the actions, with the invariants watched.
bool actions_write(const struct actions *actions, const char *name, const char *path,
                   struct problem *problem);

// For workers_offer, with the round_setup of any round.
task_work actions_replay;

// Drops ever smaller runs of actions as long as the same thing still breaks, within a budget of
// tries. This process must have no device.
void actions_shrink(struct actions *actions, const struct finding *finding);
