#include "analysis_worker.h"
#include "asking.h"

#include <SDL_mutex.h>
#include <SDL_timer.h>

static void post(void *semaphore)
{
    SDL_SemPost(semaphore);
}

// It would search for an hour, so a test that fails to stop it times out.
static void submit_endless(struct analysis_worker *worker)
{
    struct analysis_request request = request_for(ANALYSIS_HINTS, INITIAL, "");
    request.effort = (struct effort){ANALYSIS_DEPTH_LIMIT, UINT32_MAX};
    analysis_worker_submit(worker, &request);
    SDL_Delay(1);
}

START_TEST(the_newest_request_is_answered_once)
{
    SDL_sem *woken = SDL_CreateSemaphore(0);
    struct problem problem;
    struct analysis result;
    struct analysis_worker *worker = analysis_worker_start(post, woken, &problem);
    struct analysis_request request = request_for(ANALYSIS_BRIEF_STATE, INITIAL, "f3 e5 g4");
    for (int round = 0; round < 20; round++) {
        submit_endless(worker);
        ck_assert(!analysis_worker_poll(worker, &result));
        analysis_worker_submit(worker, &request);
        SDL_SemWait(woken);
        ck_assert(analysis_worker_poll(worker, &result));
        ck_assert_str_eq(said(&result, analysis_say_state), "Black mates in 1.");
        ck_assert(!analysis_worker_poll(worker, &result));
    }
    analysis_worker_submit(worker, &request);
    SDL_SemWait(woken);
    analysis_worker_cancel(worker);
    ck_assert(!analysis_worker_poll(worker, &result));
    analysis_worker_stop(worker);
    SDL_DestroySemaphore(woken);
}
END_TEST

START_TEST(cancelling_and_stopping_end_a_search)
{
    struct problem problem;
    struct analysis_worker *worker = analysis_worker_start(NULL, NULL, &problem);
    submit_endless(worker);
    analysis_worker_cancel(worker);
    struct analysis result;
    ck_assert(!analysis_worker_poll(worker, &result));
    submit_endless(worker);
    analysis_worker_stop(worker);
}
END_TEST

static bool after_some_polls(void *polls_left)
{
    return --*(int *)polls_left == 0;
}

START_TEST(a_cancelled_search_is_not_remembered)
{
    int polls_left = 2;
    struct analysis result;
    struct analysis_request request = request_for(ANALYSIS_HINTS, INITIAL, "");
    struct analyst *analyst = analyst_create(after_some_polls, &polls_left);
    ck_assert(!analysis_run(analyst, &request, &result));
    ck_assert(analysis_run(analyst, &request, &result));
    ck_assert_int_eq(result.depth, (int)request.effort.depth);
    analyst_destroy(analyst);
}
END_TEST

TEST_MAIN(the_newest_request_is_answered_once, cancelling_and_stopping_end_a_search,
          a_cancelled_search_is_not_remembered)
