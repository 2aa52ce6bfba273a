// The process of one task, for workers.c.
#pragma once

#include "workers.h"

struct worker_process;

// How many of them the system can wait for at once.
extern const size_t worker_process_limit;

// Has a new process call worker_process_work. NULL if there is none; `result` then says why, and
// is otherwise filled in as the process goes on.
struct worker_process *worker_process_start(size_t kind, const struct text_buffer *request,
                                            struct task_result *result);

// Returns when one of them has news. None of them has ended.
void worker_process_await(struct worker_process *const *processes, size_t count);

// Once it has, its result is whole.
bool worker_process_has_ended(const struct worker_process *process);

// Kills it if it is still running.
void worker_process_free(struct worker_process *process);

// Whether this process was started for a task, and has not begun it yet.
bool worker_process_has_task(void);

// If so, does it and exits.
void worker_process_do_task(void);

// The way back, in workers.c: does a task of the kind with this index among those offered.
void worker_process_work(size_t kind, const struct text_buffer *request, struct text_buffer *reply);
