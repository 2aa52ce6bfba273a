// Runs the scripts that the command line names, and prints each result as it comes.
#pragma once

#include "options.h"
#include "result.h"
#include "workers.h"

struct batch {
    // Fills in a result whose path is set.
    void (*run_script)(void *context, struct result *result);
    void (*collect)(void *context, struct result *result); // then this, in the batch's own process
    void *context;
    size_t jobs;
    bool in_this_process; // or else each in its own, where a crash is one result among the others

    struct result *results; // in the order of the command line
    size_t count;
    size_t capacity;
    bool has_several; // known in a worker too, which has no results
};

// Adds a result for each script, and for each folder that has none. Nothing runs yet.
void batch_find_scripts(struct batch *batch, const struct word_list *operands);

// For workers_offer, with the batch.
task_work batch_work;

// After several scripts it also prints a summary.
void batch_run(struct batch *batch);

// The worst of all.
enum exit_status batch_status(const struct batch *batch);

void batch_free(struct batch *batch);
