#include "baton.h"

#include <signal.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#define SPIN_NANOSECONDS 100000
#define LONGEST_REST 1024

bool baton_start(struct baton *baton, void *(*run)(void *), void *argument)
{
    sem_init(&baton->to_runner, 0, 0);
    sem_init(&baton->to_host, 0, 0);
    baton->runner_spin = (struct baton_spin){0};
    baton->host_spin = (struct baton_spin){0};
    atomic_init(&baton->progress, 0);

    // The new thread inherits this mask, which leaves the user's signals to the host.
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    sigaddset(&blocked, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    bool started = pthread_create(&baton->runner, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static int64_t host_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

// Most turns take microseconds, and waking a core that has gone idle takes several times as
// long. So each side first waits awake. On a busy host that only keeps the other side from
// running, so after each failure it gives up spinning for twice as long.
static bool arrives_soon(sem_t *semaphore, struct baton_spin *spin)
{
    if (spin->rest > 0) {
        spin->rest--;
        return false;
    }
    int64_t deadline = host_nanoseconds() + SPIN_NANOSECONDS;
    do {
        if (sem_trywait(semaphore) == 0) {
            spin->backoff /= 2;
            return true;
        }
    } while (host_nanoseconds() < deadline);
    spin->rest = spin->backoff;
    spin->backoff = spin->backoff < LONGEST_REST ? 2 * spin->backoff + 1 : spin->backoff;
    return false;
}

static void await(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0) {
        // Interrupted by a signal.
    }
}

static bool returns_within_a_second(struct baton *baton)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    return sem_timedwait(&baton->to_host, &deadline) == 0;
}

static time_t runner_seconds(const struct baton *baton)
{
    clockid_t clock = CLOCK_MONOTONIC;
    pthread_getcpuclockid(baton->runner, &clock);
    struct timespec used;
    clock_gettime(clock, &used);
    return used.tv_sec;
}

static sem_t parked;

static void park(int signal_number)
{
    (void)signal_number;
    sem_post(&parked);
    for (;;) {
        pause();
    }
}

// A thread cannot safely be ended from outside, but it can be sent into a handler that never
// returns. From then on it uses no processor time and touches nothing.
static void park_runner(struct baton *baton)
{
    sem_init(&parked, 0, 0);
    sigaction(SIGUSR2, &(struct sigaction){.sa_handler = park}, NULL);
    pthread_kill(baton->runner, SIGUSR2);
    await(&parked);
    pthread_detach(baton->runner);
}

static bool returns_before_stalling(struct baton *baton)
{
    unsigned progress = atomic_load(&baton->progress);
    time_t progress_at = runner_seconds(baton);
    while (!returns_within_a_second(baton)) {
        if (atomic_load(&baton->progress) != progress) {
            progress = atomic_load(&baton->progress);
            progress_at = runner_seconds(baton);
        } else if (runner_seconds(baton) - progress_at >= BATON_STALL_SECONDS) {
            park_runner(baton);
            return false;
        }
    }
    return true;
}

bool baton_lend(struct baton *baton)
{
    sem_post(&baton->to_runner);
    return arrives_soon(&baton->to_host, &baton->host_spin) || returns_within_a_second(baton) ||
           returns_before_stalling(baton);
}

void baton_finish(struct baton *baton)
{
    sem_post(&baton->to_runner);
    pthread_join(baton->runner, NULL);
    sem_destroy(&baton->to_runner);
    sem_destroy(&baton->to_host);
}

void baton_await(struct baton *baton)
{
    if (!arrives_soon(&baton->to_runner, &baton->runner_spin)) {
        await(&baton->to_runner);
    }
}

void baton_hand_back(struct baton *baton)
{
    sem_post(&baton->to_host);
    baton_await(baton);
}
