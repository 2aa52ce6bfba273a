// A worker is a copy of this process. Its reply and its outputs come back through pipes.

#include "worker_process.h"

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

struct worker_process {
    pid_t id;                 // 0 once it has ended
    int pipes[CHANNEL_COUNT]; // -1 when closed
    struct task_result *result;
};

#define PARENT_CHECK_MICROSECONDS 50000

const size_t worker_process_limit = WORKERS_MOST;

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

static _Noreturn void be_worker(size_t kind, const struct text_buffer *request, const int *pipes)
{
    dup2(pipes[CHANNEL_OUTPUT], STDOUT_FILENO);
    dup2(pipes[CHANNEL_ERRORS], STDERR_FILENO);
    struct text_buffer reply = {0};
    worker_process_work(kind, request, &reply);
    FILE *stream = fdopen(pipes[CHANNEL_REPLY], "wb");
    bool sent = stream != NULL &&
                fwrite(text_string(&reply), 1, reply.length, stream) == reply.length &&
                fclose(stream) == 0;
    text_free(&reply);
    exit(sent ? STATUS_PASSED : STATUS_BROKEN);
}

// A copy needs no getting ready.
bool worker_process_has_task(void)
{
    return false;
}

void worker_process_do_task(void)
{
}

// --- This process

struct worker_process *worker_process_start(size_t kind, const struct text_buffer *request,
                                            struct task_result *result)
{
    struct worker_process started = {.result = result};
    int far_ends[CHANNEL_COUNT];
    bool piped = true;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        int ends[] = {-1, -1};
        piped = piped && pipe(ends) == 0;
        started.pipes[channel] = ends[0];
        far_ends[channel] = ends[1];
    }
    fflush(NULL); // or the copy would write it again
    pid_t self = getpid();
    started.id = piped ? fork() : -1;
    if (started.id < 0) {
        problem_set(&result->ending, "could not be started (%s)", strerror(errno));
    }
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (started.id <= 0) {
            close_pipe(&started.pipes[channel]);
        }
        if (started.id != 0) {
            close_pipe(&far_ends[channel]);
        }
    }
    if (started.id == 0) {
        end_with_parent(self);
        be_worker(kind, request, far_ends);
    }
    return started.id > 0 ? memcpy(allocate_zeroed(1, sizeof started), &started, sizeof started)
                          : NULL;
}

static void reap(struct worker_process *process)
{
    struct task_result *result = process->result;
    int status = 0;
    waitpid(process->id, &status, 0);
    process->id = 0;
    result->finished = WIFEXITED(status) && WEXITSTATUS(status) == STATUS_PASSED;
    if (WIFSIGNALED(status)) {
        problem_set(&result->ending, "was killed by signal %d (%s)", WTERMSIG(status),
                    strsignal(WTERMSIG(status)));
    } else {
        problem_set(&result->ending, "ended with status %d", WEXITSTATUS(status));
    }
}

static void receive(struct worker_process *process, const struct pollfd *watched)
{
    struct task_result *result = process->result;
    struct text_buffer *texts[CHANNEL_COUNT] = {&result->reply, &result->output, &result->errors};
    bool open = false;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        char chunk[1 << 16];
        ssize_t count =
            watched[channel].revents != 0 ? read(process->pipes[channel], chunk, sizeof chunk) : -1;
        if (count > 0) {
            text_append_bytes(texts[channel], chunk, (size_t)count);
        } else if (count == 0) {
            close_pipe(&process->pipes[channel]);
        }
        open |= process->pipes[channel] >= 0;
    }
    if (!open) {
        reap(process);
    }
}

void worker_process_await(struct worker_process *const *processes, size_t count)
{
    struct pollfd watched[WORKERS_MOST * CHANNEL_COUNT];
    for (size_t i = 0; i < count * CHANNEL_COUNT; i++) {
        watched[i] = (struct pollfd){.fd = processes[i / CHANNEL_COUNT]->pipes[i % CHANNEL_COUNT],
                                     .events = POLLIN};
    }
    poll(watched, count * CHANNEL_COUNT, -1);
    for (size_t i = 0; i < count; i++) {
        receive(processes[i], &watched[i * CHANNEL_COUNT]);
    }
}

bool worker_process_has_ended(const struct worker_process *process)
{
    return process->id == 0;
}

void worker_process_free(struct worker_process *process)
{
    if (process->id != 0) {
        kill(process->id, SIGKILL);
        reap(process);
    }
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        close_pipe(&process->pipes[channel]);
    }
    free(process);
}
