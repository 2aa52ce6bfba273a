#include "analysis_worker.h"

#include "allocation.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum phase {
    PHASE_IDLE,
    PHASE_SUBMITTED,
    PHASE_RUNNING, // any other phase tells a running search that it is no longer wanted
    PHASE_FINISHED,
    PHASE_STOPPING,
};

struct analysis_worker {
    pthread_t thread;
    struct analyst *analyst;
    void (*wake)(void *context);
    void *context;

    pthread_mutex_t lock; // guards what follows
    pthread_cond_t changed;
    enum phase phase;
    struct analysis_request request;
    struct analysis result;
};

static enum phase phase_of(struct analysis_worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    enum phase phase = worker->phase;
    pthread_mutex_unlock(&worker->lock);
    return phase;
}

static void enter(struct analysis_worker *worker, enum phase phase,
                  const struct analysis_request *request)
{
    pthread_mutex_lock(&worker->lock);
    worker->phase = phase;
    if (request != NULL) {
        worker->request = *request;
    }
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

static bool is_cancelled(void *worker)
{
    return phase_of(worker) != PHASE_RUNNING;
}

// False when the worker is to stop.
static bool await_request(struct analysis_worker *worker, struct analysis_request *request)
{
    pthread_mutex_lock(&worker->lock);
    while (worker->phase != PHASE_SUBMITTED && worker->phase != PHASE_STOPPING) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    bool submitted = worker->phase == PHASE_SUBMITTED;
    if (submitted) {
        *request = worker->request;
        worker->phase = PHASE_RUNNING;
    }
    pthread_mutex_unlock(&worker->lock);
    return submitted;
}

// False if the result is no longer wanted.
static bool deliver(struct analysis_worker *worker, const struct analysis *result)
{
    pthread_mutex_lock(&worker->lock);
    bool wanted = worker->phase == PHASE_RUNNING;
    if (wanted) {
        worker->result = *result;
        worker->phase = PHASE_FINISHED;
    }
    pthread_mutex_unlock(&worker->lock);
    return wanted;
}

static void *work(void *argument)
{
    struct analysis_worker *worker = argument;
    struct analysis_request request;
    struct analysis result;
    while (await_request(worker, &request)) {
        if (analysis_run(worker->analyst, &request, &result) && deliver(worker, &result) &&
            worker->wake != NULL) {
            worker->wake(worker->context);
        }
    }
    return NULL;
}

static void release(struct analysis_worker *worker)
{
    analyst_destroy(worker->analyst);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

struct analysis_worker *analysis_worker_start(void (*wake)(void *context), void *context,
                                              struct problem *problem)
{
    struct analysis_worker *worker = allocate_zeroed(1, sizeof *worker);
    worker->analyst = analyst_create(is_cancelled, worker);
    worker->wake = wake;
    worker->context = context;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    int error = pthread_create(&worker->thread, NULL, work, worker);
    if (error != 0) {
        problem_set(problem, "cannot start the analysis: %s", strerror(error));
        release(worker);
        return NULL;
    }
    return worker;
}

void analysis_worker_stop(struct analysis_worker *worker)
{
    if (worker != NULL) {
        enter(worker, PHASE_STOPPING, NULL);
        pthread_join(worker->thread, NULL);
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
    pthread_mutex_lock(&worker->lock);
    bool finished = worker->phase == PHASE_FINISHED;
    if (finished) {
        *result = worker->result;
        worker->phase = PHASE_IDLE;
    }
    pthread_mutex_unlock(&worker->lock);
    return finished;
}

bool analysis_worker_is_busy(struct analysis_worker *worker)
{
    enum phase phase = phase_of(worker);
    return phase == PHASE_SUBMITTED || phase == PHASE_RUNNING;
}
