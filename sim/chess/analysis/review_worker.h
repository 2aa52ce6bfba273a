// Runs one review on a thread of its own. All functions here are for one other thread, and none
// waits for a search to finish.
#pragma once

#include "problem.h"
#include "review.h"

struct review_worker;

// The game is copied. `wake` may be NULL. It is called on the worker's thread after each move, and
// should only rouse the other thread, as SDL_PushEvent() does.
struct review_worker *review_worker_start(const struct chess_game *game, struct effort effort,
                                          void (*wake)(void *context), void *context,
                                          struct problem *problem);

// Cancels, ends the thread and frees the worker with its review. NULL is allowed.
void review_worker_stop(struct review_worker *worker);

// The review as far as it has come. It is always the same one, and changes only during this call.
const struct review *review_worker_poll(struct review_worker *worker);
