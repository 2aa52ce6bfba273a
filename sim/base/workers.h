// Runs tasks in processes of their own, several at a time, and hands back their results in order.
// A task that crashes, or leaves a stalled firmware thread behind, harms no other. The processes
// end with this one, however it ends.
//
// Where the system cannot copy a process, a worker is this program started again with the same
// command line. It goes the same way as far as workers_offer, and does its task there. So a task
// knows only what the command had set up by then, and what its request says.
#pragma once

#include "text_buffer.h"

#define WORKERS_MOST 256 // at once

// Runs in the task's process.
typedef void task_work(void *context, const struct text_buffer *request, struct text_buffer *reply);

struct task_kind {
    task_work *work;
    void *context;
};

struct task_result {
    bool finished;             // or else `ending` says how its process ended
    struct problem ending;     // "was killed by signal 11 (Segmentation fault)"
    struct text_buffer reply;  // what the task made
    struct text_buffer output; // what it printed to standard output
    struct text_buffer errors; // and to standard error
};

// `describe` and `collect` run in this process, and get `context`.
struct tasks {
    size_t count;
    size_t at_once;
    task_work *work; // one of those offered
    void *context;

    void (*describe)(void *context, size_t index, struct text_buffer *request);

    // Returning false drops the tasks that come after.
    bool (*collect)(void *context, size_t index, const struct task_result *result);
};

// Names all that this command's workers may be asked to do. The list must outlast the last task.
// In a worker this does not return.
void workers_offer(const struct task_kind *kinds, size_t count);

// True in a worker that is on its way to workers_offer. It must leave alone what its parent has
// done for all: checking and emptying outputs, opening a window or a port.
bool workers_is_getting_ready(void);

// This process must have no device, since threads do not live on in a copy.
void workers_run(const struct tasks *tasks);
