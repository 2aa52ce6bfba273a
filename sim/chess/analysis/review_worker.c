#include "review_worker.h"

#include "allocation.h"
#include "search_thread.h"

#include <stdlib.h>

// The two reviews share the game and the moves. A move is written once, before `shown` counts it.
struct review_worker {
    struct review running; // the worker's
    struct review shown;   // the other thread's

    struct search_thread thread; // its lock guards what follows
    size_t judged_count;
    bool is_stopping;
};

static bool is_stopping(void *context)
{
    struct review_worker *worker = context;
    SDL_LockMutex(worker->thread.lock);
    bool stopping = worker->is_stopping;
    SDL_UnlockMutex(worker->thread.lock);
    return stopping;
}

static int work(void *argument)
{
    struct review_worker *worker = argument;
    struct analyst *analyst = analyst_create(is_stopping, worker);
    while (!review_is_finished(&worker->running) && review_step(&worker->running, analyst)) {
        SDL_LockMutex(worker->thread.lock);
        worker->judged_count = worker->running.judged_count;
        SDL_UnlockMutex(worker->thread.lock);
        search_thread_announce(&worker->thread);
    }
    analyst_destroy(analyst);
    return 0;
}

static void release(struct review_worker *worker)
{
    review_free(&worker->running);
    free(worker);
}

struct review_worker *review_worker_start(const struct chess_game *game, struct effort effort,
                                          void (*wake)(void *context), void *context,
                                          struct problem *problem)
{
    struct review_worker *worker = allocate_zeroed(1, sizeof *worker);
    review_start(&worker->running, game, effort);
    worker->shown = worker->running;
    worker->thread = (struct search_thread){.wake = wake, .wake_context = context};
    if (!search_thread_start(&worker->thread, work, worker, problem)) {
        release(worker);
        return NULL;
    }
    return worker;
}

void review_worker_stop(struct review_worker *worker)
{
    if (worker != NULL) {
        SDL_LockMutex(worker->thread.lock);
        worker->is_stopping = true;
        SDL_UnlockMutex(worker->thread.lock);
        search_thread_join(&worker->thread);
        release(worker);
    }
}

const struct review *review_worker_poll(struct review_worker *worker)
{
    SDL_LockMutex(worker->thread.lock);
    worker->shown.judged_count = worker->judged_count;
    SDL_UnlockMutex(worker->thread.lock);
    return &worker->shown;
}
