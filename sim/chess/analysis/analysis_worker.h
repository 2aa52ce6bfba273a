// Runs analysis on a thread of its own. All functions here are for one other thread, and none
// waits for a search to finish.
//
// Only the newest request counts: submitting or cancelling stops the one before and drops its
// result, so a result that is polled always answers the last request.
#pragma once

#include "analysis.h"
#include "problem.h"

struct analysis_worker;

// `wake` may be NULL. It is called on the worker's thread when a result is ready, and should only
// rouse the other thread, as SDL_PushEvent() does.
struct analysis_worker *analysis_worker_start(void (*wake)(void *context), void *context,
                                              struct problem *problem);

// Cancels, ends the thread and frees the worker. NULL is allowed.
void analysis_worker_stop(struct analysis_worker *worker);

void analysis_worker_submit(struct analysis_worker *worker, const struct analysis_request *request);
void analysis_worker_cancel(struct analysis_worker *worker);

// True once for each finished request.
bool analysis_worker_poll(struct analysis_worker *worker, struct analysis *result);
