#include "analysis_worker.h"

#include "allocation.h"
#include "search_thread.h"

#include <stdlib.h>

enum phase {
    PHASE_IDLE,
    PHASE_SUBMITTED,
    PHASE_RUNNING, // any other phase tells a running search that it is no longer wanted
    PHASE_FINISHED,
    PHASE_STOPPING,
};

struct analysis_worker {
    struct analyst *analyst;

    struct search_thread thread; // its lock guards what follows
    enum phase phase;
    struct analysis_request request;
    struct analysis result;
};

static void enter(struct analysis_worker *worker, enum phase phase,
                  const struct analysis_request *request)
{
    SDL_LockMutex(worker->thread.lock);
    worker->phase = phase;
    if (request != NULL) {
        worker->request = *request;
    }
    SDL_CondSignal(worker->thread.changed);
    SDL_UnlockMutex(worker->thread.lock);
}

static bool is_cancelled(void *context)
{
    struct analysis_worker *worker = context;
    SDL_LockMutex(worker->thread.lock);
    bool cancelled = worker->phase != PHASE_RUNNING;
    SDL_UnlockMutex(worker->thread.lock);
    return cancelled;
}

// False when the worker is to stop.
static bool await_request(struct analysis_worker *worker, struct analysis_request *request)
{
    SDL_LockMutex(worker->thread.lock);
    while (worker->phase != PHASE_SUBMITTED && worker->phase != PHASE_STOPPING) {
        SDL_CondWait(worker->thread.changed, worker->thread.lock);
    }
    bool submitted = worker->phase == PHASE_SUBMITTED;
    if (submitted) {
        *request = worker->request;
        worker->phase = PHASE_RUNNING;
    }
    SDL_UnlockMutex(worker->thread.lock);
    return submitted;
}

// False if the result is no longer wanted.
static bool deliver(struct analysis_worker *worker, const struct analysis *result)
{
    SDL_LockMutex(worker->thread.lock);
    bool wanted = worker->phase == PHASE_RUNNING;
    if (wanted) {
        worker->result = *result;
        worker->phase = PHASE_FINISHED;
    }
    SDL_UnlockMutex(worker->thread.lock);
    return wanted;
}

static int work(void *argument)
{
    struct analysis_worker *worker = argument;
    struct analysis_request request;
    struct analysis result;
    while (await_request(worker, &request)) {
        if (analysis_run(worker->analyst, &request, &result) && deliver(worker, &result)) {
            search_thread_announce(&worker->thread);
        }
    }
    return 0;
}

static void release(struct analysis_worker *worker)
{
    analyst_destroy(worker->analyst);
    free(worker);
}

struct analysis_worker *analysis_worker_start(void (*wake)(void *context), void *context,
                                              struct problem *problem)
{
    struct analysis_worker *worker = allocate_zeroed(1, sizeof *worker);
    worker->analyst = analyst_create(is_cancelled, worker);
    worker->thread = (struct search_thread){.wake = wake, .wake_context = context};
    if (!search_thread_start(&worker->thread, work, worker, problem)) {
        release(worker);
        return NULL;
    }
    return worker;
}

void analysis_worker_stop(struct analysis_worker *worker)
{
    if (worker != NULL) {
        enter(worker, PHASE_STOPPING, NULL);
        search_thread_join(&worker->thread);
        release(worker);
    }
}

void analysis_worker_submit(struct analysis_worker *worker, const struct analysis_request *request)
{
    enter(worker, PHASE_SUBMITTED, request);
}

void analysis_worker_cancel(struct analysis_worker *worker)
{
    enter(worker, PHASE_IDLE, NULL);
}

bool analysis_worker_poll(struct analysis_worker *worker, struct analysis *result)
{
    SDL_LockMutex(worker->thread.lock);
    bool finished = worker->phase == PHASE_FINISHED;
    if (finished) {
        *result = worker->result;
        worker->phase = PHASE_IDLE;
    }
    SDL_UnlockMutex(worker->thread.lock);
    return finished;
}
