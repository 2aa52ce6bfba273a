#include "baton.h"

#include "host_clock.h"
#include "system_time.h"
#include "virtual_time.h"

#define SPIN_TIME (100 * MICROSECOND)
#define LONGEST_REST 1024
#define WATCH_MILLISECONDS 10 // how often the host looks at a runner that takes long

static void destroy_semaphores(struct baton *baton)
{
    SDL_DestroySemaphore(baton->to_runner);
    SDL_DestroySemaphore(baton->to_host);
}

bool baton_start(struct baton *baton, void (*run)(void *), void *argument)
{
    *baton = (struct baton){.to_runner = SDL_CreateSemaphore(0), .to_host = SDL_CreateSemaphore(0)};
    if (baton->to_runner != NULL && baton->to_host != NULL) {
        baton->runner = guarded_thread_start("firmware", run, argument);
    }
    if (baton->runner == NULL) {
        destroy_semaphores(baton);
    }
    return baton->runner != NULL;
}

// Most turns take microseconds, and waking a core that has gone idle takes several times as
// long. So each side first waits awake. On a busy host that only keeps the other side from
// running, so after each failure it gives up spinning for twice as long.
static bool arrives_soon(SDL_sem *semaphore, struct baton_spin *spin)
{
    if (spin->rest > 0) {
        spin->rest--;
        return false;
    }
    int64_t deadline = host_clock_now() + SPIN_TIME;
    do {
        if (SDL_SemTryWait(semaphore) == 0) {
            spin->backoff /= 2;
            return true;
        }
    } while (host_clock_now() < deadline);
    spin->rest = spin->backoff;
    spin->backoff = spin->backoff < LONGEST_REST ? 2 * spin->backoff + 1 : spin->backoff;
    return false;
}

static const struct thread_halt *watch_runner(struct baton *baton)
{
    bool watching = false;
    unsigned progress = 0;
    int64_t progress_at = 0;
    while (SDL_SemWaitTimeout(baton->to_host, WATCH_MILLISECONDS) != 0) {
        if (guarded_thread_halted(baton->runner) != NULL) {
            break;
        }
        if (!watching || atomic_load(&baton->progress) != progress) {
            watching = true;
            progress = atomic_load(&baton->progress);
            progress_at = system_time_used();
        } else if (system_time_used() - progress_at >= BATON_STALL_SECONDS * SECOND) {
            guarded_thread_halt(baton->runner);
        }
    }
    return guarded_thread_halted(baton->runner);
}

const struct thread_halt *baton_lend(struct baton *baton)
{
    SDL_SemPost(baton->to_runner);
    return arrives_soon(baton->to_host, &baton->host_spin) ? NULL : watch_runner(baton);
}

void baton_finish(struct baton *baton)
{
    SDL_SemPost(baton->to_runner);
    guarded_thread_finish(baton->runner);
    destroy_semaphores(baton);
}

void baton_await(struct baton *baton)
{
    if (!arrives_soon(baton->to_runner, &baton->runner_spin)) {
        SDL_SemWait(baton->to_runner);
    }
}

void baton_hand_back(struct baton *baton)
{
    SDL_SemPost(baton->to_host);
    baton_await(baton);
}
