#include "workers.h"

#include "allocation.h"
#include "exit_status.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum channel {
    CHANNEL_REPLY,
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_COUNT
};

// A task from its start until it is collected.
struct slot {
    pid_t process;            // 0 once it has ended
    int pipes[CHANNEL_COUNT]; // -1 when closed
    struct task_result result;
};

struct pool {
    const struct tasks *tasks;
    struct slot *slots; // a ring, so that a slow task lets only so many others get ahead
    size_t slot_count;
    struct pollfd *watched; // CHANNEL_COUNT for each running task
    size_t started, running, collected;
};

#define SLOTS_PER_WORKER 32
#define PARENT_CHECK_MICROSECONDS 50000

static struct slot *slot_of(const struct pool *pool, size_t index)
{
    return &pool->slots[index % pool->slot_count];
}

static void close_pipe(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
}

// --- The task's process

static pid_t parent;

static void check_parent(int signal_number)
{
    (void)signal_number;
    if (getppid() != parent) {
        _exit(STATUS_BROKEN);
    }
}

// A parent that gets SIGKILL can tell nobody, so the worker keeps looking.
static void end_with_parent(pid_t process)
{
    parent = process;
    const struct timeval period = {.tv_usec = PARENT_CHECK_MICROSECONDS};
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = check_parent, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_interval = period, .it_value = period}, NULL);
}

static _Noreturn void be_worker(const struct tasks *tasks, size_t index, const int *pipes)
{
    dup2(pipes[CHANNEL_OUTPUT], STDOUT_FILENO);
    dup2(pipes[CHANNEL_ERRORS], STDERR_FILENO);
    struct text_buffer reply = {0};
    tasks->work(tasks->context, index, &reply);
    FILE *stream = fdopen(pipes[CHANNEL_REPLY], "wb");
    bool sent = stream != NULL &&
                fwrite(text_string(&reply), 1, reply.length, stream) == reply.length &&
                fclose(stream) == 0;
    text_free(&reply);
    exit(sent ? STATUS_PASSED : STATUS_BROKEN);
}

// --- This process

static void start(struct pool *pool)
{
    size_t index = pool->started++;
    struct slot *slot = slot_of(pool, index);
    int far_ends[CHANNEL_COUNT];
    bool piped = true;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        int ends[] = {-1, -1};
        piped = piped && pipe(ends) == 0;
        slot->pipes[channel] = ends[0];
        far_ends[channel] = ends[1];
    }
    fflush(NULL); // or the copy would write it again
    pid_t self = getpid();
    pid_t process = piped ? fork() : -1;
    if (process < 0) {
        problem_set(&slot->result.ending, "could not be started (%s)", strerror(errno));
    }
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (process <= 0) {
            close_pipe(&slot->pipes[channel]);
        }
        if (process != 0) {
            close_pipe(&far_ends[channel]);
        }
    }
    if (process == 0) {
        end_with_parent(self);
        be_worker(pool->tasks, index, far_ends);
    }
    slot->process = process > 0 ? process : 0;
    pool->running += process > 0;
}

static void reap(struct pool *pool, struct slot *slot)
{
    int status = 0;
    waitpid(slot->process, &status, 0);
    slot->process = 0;
    pool->running--;
    slot->result.finished = WIFEXITED(status) && WEXITSTATUS(status) == STATUS_PASSED;
    if (WIFSIGNALED(status)) {
        problem_set(&slot->result.ending, "was killed by signal %d (%s)", WTERMSIG(status),
                    strsignal(WTERMSIG(status)));
    } else {
        problem_set(&slot->result.ending, "ended with status %d", WEXITSTATUS(status));
    }
}

static void receive(struct pool *pool, struct slot *slot, const struct pollfd *watched)
{
    struct task_result *result = &slot->result;
    struct text_buffer *texts[CHANNEL_COUNT] = {&result->reply, &result->output, &result->errors};
    bool open = false;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        char chunk[1 << 16];
        ssize_t count =
            watched[channel].revents != 0 ? read(slot->pipes[channel], chunk, sizeof chunk) : -1;
        if (count > 0) {
            text_append_bytes(texts[channel], chunk, (size_t)count);
        } else if (count == 0) {
            close_pipe(&slot->pipes[channel]);
        }
        open |= slot->pipes[channel] >= 0;
    }
    if (!open) {
        reap(pool, slot);
    }
}

static void await_news(struct pool *pool)
{
    size_t count = 0;
    for (size_t index = pool->collected; index < pool->started; index++) {
        const struct slot *slot = slot_of(pool, index);
        for (int channel = 0; channel < CHANNEL_COUNT && slot->process != 0; channel++) {
            pool->watched[count++] = (struct pollfd){.fd = slot->pipes[channel], .events = POLLIN};
        }
    }
    poll(pool->watched, count, -1);
    const struct pollfd *watched = pool->watched;
    for (size_t index = pool->collected; index < pool->started; index++) {
        if (slot_of(pool, index)->process != 0) {
            receive(pool, slot_of(pool, index), watched);
            watched += CHANNEL_COUNT;
        }
    }
}

static void release(struct pool *pool, struct slot *slot)
{
    if (slot->process != 0) {
        kill(slot->process, SIGKILL);
        reap(pool, slot);
    }
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        close_pipe(&slot->pipes[channel]);
    }
    text_free(&slot->result.reply);
    text_free(&slot->result.output);
    text_free(&slot->result.errors);
    slot->result.finished = false;
}

static bool can_start(const struct pool *pool)
{
    return pool->started < pool->tasks->count && pool->running < pool->tasks->at_once &&
           pool->started - pool->collected < pool->slot_count;
}

void workers_run(const struct tasks *tasks)
{
    struct pool pool = {.tasks = tasks, .slot_count = tasks->at_once * SLOTS_PER_WORKER};
    pool.slots = allocate_zeroed(pool.slot_count, sizeof *pool.slots);
    pool.watched = allocate_zeroed(tasks->at_once * CHANNEL_COUNT, sizeof *pool.watched);
    bool wanted = true;
    while (wanted && pool.collected < tasks->count) {
        struct slot *next = slot_of(&pool, pool.collected);
        if (pool.collected < pool.started && next->process == 0) {
            wanted = tasks->collect(tasks->context, pool.collected++, &next->result);
            release(&pool, next);
        } else if (can_start(&pool)) {
            start(&pool);
        } else {
            await_news(&pool);
        }
    }
    while (pool.collected < pool.started) {
        release(&pool, slot_of(&pool, pool.collected++));
    }
    free(pool.watched);
    free(pool.slots);
}
