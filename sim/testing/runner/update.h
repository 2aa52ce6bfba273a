// `--update`: collects the values that `expect` steps have wrong, and then rewrites those values
// in their files. Every other byte stays, and so does the encoding.
#pragma once

#include "script.h"

struct edit;

// Start with `struct updates updates = {0}`.
struct updates {
    struct edit *edits;
    size_t count;
    size_t capacity;
};

// Notes what makes a condition of that file hold in this state. False if no new value can do that:
// the state does not say what a `screen` should look for.
bool updates_add(struct updates *updates, const struct script_file *file,
                 const struct condition *condition, const struct device_state *state,
                 struct problem *problem);

// `changed` gets the number of values that were rewritten.
bool updates_write(struct updates *updates, size_t *changed, struct problem *problem);

void updates_free(struct updates *updates);
