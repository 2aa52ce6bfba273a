// Runs tasks in processes of their own, several at a time, and hands back their results in order.
// A task that crashes, or leaves a stalled firmware thread behind, harms no other. The processes
// end with this one, however it ends.
#pragma once

#include "text_buffer.h"

#define WORKERS_MOST 256 // at once

struct task_result {
    bool finished;             // or else `ending` says how its process ended
    struct problem ending;     // "was killed by signal 11 (Segmentation fault)"
    struct text_buffer reply;  // what the task made
    struct text_buffer output; // what it printed to standard output
    struct text_buffer errors; // and to standard error
};

struct tasks {
    size_t count;
    size_t at_once;
    void *context;

    // In the task's process, which has a copy of all memory.
    void (*work)(void *context, size_t index, struct text_buffer *reply);

    // In this process. Returning false drops the tasks that come after.
    bool (*collect)(void *context, size_t index, const struct task_result *result);
};

// This process must have no device, since threads do not live on in a copy.
void workers_run(const struct tasks *tasks);
