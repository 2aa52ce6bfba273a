// A worker is this program started again, with its task named in the environment. Request, reply
// and outputs go through temporary files, which unlike pipes need no reader while it runs.

#include "worker_process.h"

#include "allocation.h"
#include "exit_status.h"
#include "temporary_file.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define TASK_VARIABLE "CT800_WORKER_TASK" // the kind, and the handle of the request's file

enum channel {
    CHANNEL_EXCHANGE, // the request, and then the reply in its place
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_COUNT
};

struct worker_process {
    HANDLE handle; // NULL once it has ended
    HANDLE files[CHANNEL_COUNT];
    struct task_result *result;
};

const size_t worker_process_limit = MAXIMUM_WAIT_OBJECTS;

// --- The task's process

static void empty(HANDLE file)
{
    SetFilePointer(file, 0, NULL, FILE_BEGIN);
    SetEndOfFile(file);
}

static bool overwrite(HANDLE file, const struct text_buffer *text)
{
    DWORD written = 0;
    empty(file);
    return WriteFile(file, text_string(text), (DWORD)text->length, &written, NULL) &&
           written == text->length;
}

static void append_contents(HANDLE file, struct text_buffer *text)
{
    char chunk[1 << 16];
    SetFilePointer(file, 0, NULL, FILE_BEGIN);
    for (DWORD count = 0; ReadFile(file, chunk, sizeof chunk, &count, NULL) && count > 0;) {
        text_append_bytes(text, chunk, count);
    }
}

bool worker_process_has_task(void)
{
    return getenv(TASK_VARIABLE) != NULL;
}

void worker_process_do_task(void)
{
    char *task = getenv(TASK_VARIABLE);
    if (task == NULL) {
        return;
    }
    size_t kind = strtoul(task, &task, 10);
    HANDLE exchange = LongToHandle(strtol(task, NULL, 10));
    _putenv(TASK_VARIABLE "=");

    // What it has said while getting ready, its parent has said before.
    fflush(NULL);
    empty(GetStdHandle(STD_OUTPUT_HANDLE));
    empty(GetStdHandle(STD_ERROR_HANDLE));

    struct text_buffer request = {0};
    struct text_buffer reply = {0};
    append_contents(exchange, &request);
    worker_process_work(kind, &request, &reply);
    exit(overwrite(exchange, &reply) ? STATUS_PASSED : STATUS_BROKEN);
}

// --- This process

// Windows ends the processes of this job when its handle closes, as it does with this process.
static HANDLE job_of_workers(void)
{
    static HANDLE job;
    if (job == NULL) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                           JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
        job = CreateJobObject(NULL, NULL);
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }
    return job;
}

static void let_inherit(const struct worker_process *process, bool inherits)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        SetHandleInformation(process->files[channel], HANDLE_FLAG_INHERIT,
                             inherits ? HANDLE_FLAG_INHERIT : 0);
    }
}

static bool launch(struct worker_process *process, size_t kind)
{
    char task[48];
    snprintf(task, sizeof task, "%zu %ld", kind, HandleToLong(process->files[CHANNEL_EXCHANGE]));
    wchar_t program[UNICODE_STRING_MAX_CHARS];
    GetModuleFileNameW(NULL, program, COUNT_OF(program));
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = process->files[CHANNEL_OUTPUT],
        .hStdError = process->files[CHANNEL_ERRORS],
    };
    PROCESS_INFORMATION started = {0};
    SetEnvironmentVariableA(TASK_VARIABLE, task);
    let_inherit(process, true);
    bool is_started = CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, CREATE_SUSPENDED,
                                     NULL, NULL, &start, &started);
    DWORD reason = GetLastError();
    let_inherit(process, false);
    SetEnvironmentVariableA(TASK_VARIABLE, NULL);
    if (is_started) {
        process->handle = started.hProcess;
        AssignProcessToJobObject(job_of_workers(), started.hProcess);
        ResumeThread(started.hThread);
        CloseHandle(started.hThread);
    }
    SetLastError(reason);
    return is_started;
}

struct worker_process *worker_process_start(size_t kind, const struct text_buffer *request,
                                            struct task_result *result)
{
    struct worker_process *process = allocate_zeroed(1, sizeof *process);
    process->result = result;
    bool has_files = true;
    for (int channel = 0; channel < CHANNEL_COUNT && has_files; channel++) {
        process->files[channel] = temporary_file_create();
        has_files = process->files[channel] != NULL;
    }
    fflush(NULL); // the worker may add to the same outputs
    if (!has_files || !overwrite(process->files[CHANNEL_EXCHANGE], request) ||
        !launch(process, kind)) {
        problem_set(&result->ending, "could not be started (Windows error %lu)", GetLastError());
        worker_process_free(process);
        return NULL;
    }
    return process;
}

static void reap(struct worker_process *process)
{
    struct task_result *result = process->result;
    DWORD status = STATUS_BROKEN;
    GetExitCodeProcess(process->handle, &status);
    CloseHandle(process->handle);
    process->handle = NULL;
    result->finished = status == STATUS_PASSED;
    problem_set(&result->ending, status <= UINT8_MAX ? "ended with status %lu" : "ended with 0x%lX",
                status);
    append_contents(process->files[CHANNEL_EXCHANGE], &result->reply);
    append_contents(process->files[CHANNEL_OUTPUT], &result->output);
    append_contents(process->files[CHANNEL_ERRORS], &result->errors);
}

void worker_process_await(struct worker_process *const *processes, size_t count)
{
    HANDLE handles[MAXIMUM_WAIT_OBJECTS] = {0};
    for (size_t i = 0; i < count; i++) {
        handles[i] = processes[i]->handle;
    }
    DWORD ended = WaitForMultipleObjects((DWORD)count, handles, FALSE, INFINITE) - WAIT_OBJECT_0;
    if (ended < count) {
        reap(processes[ended]);
    }
}

bool worker_process_has_ended(const struct worker_process *process)
{
    return process->handle == NULL;
}

void worker_process_free(struct worker_process *process)
{
    if (process->handle != NULL) {
        TerminateProcess(process->handle, STATUS_BROKEN);
        WaitForSingleObject(process->handle, INFINITE);
        CloseHandle(process->handle);
    }
    for (int channel = 0; channel < CHANNEL_COUNT && process->files[channel] != NULL; channel++) {
        CloseHandle(process->files[channel]);
    }
    free(process);
}
