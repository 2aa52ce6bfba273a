// A thread cannot safely be ended from outside, nor go on after a crash. But it can be sent into a
// signal handler that never returns.

// NOLINTNEXTLINE(bugprone-reserved-identifier): for the names of the registers
#define _GNU_SOURCE

#include "guarded_thread.h"

#include "allocation.h"

#include <SDL.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>
#include <unwind.h>

#define STACK_BYTES (8 << 20)
#define LARGEST_FRAME_BYTES (1 << 20) // how far beyond its stack an overflow may reach at once
#define SIGNAL_STACK_BYTES (96 << 10)
#define NULL_REACH_BYTES (64 << 10) // a member of a struct at NULL lies below this address
#define HALT_SIGNAL SIGUSR2

struct guarded_thread {
    void (*run)(void *argument);
    void *argument;
    SDL_Thread *thread;
    pthread_t id;
    uintptr_t stack_top;
    atomic_bool started, halting, halted;
    struct thread_halt halt;
    char signal_stack[SIGNAL_STACK_BYTES]; // after an overflow its own has no room for a handler
};

static struct caught_signal {
    int number;
    enum halt_cause cause;
    struct sigaction earlier;
} caught_signals[] = {
    {.number = HALT_SIGNAL, .cause = HALT_REQUESTED},
    {.number = SIGSEGV, .cause = HALT_BAD_ADDRESS},
    {.number = SIGBUS, .cause = HALT_BAD_ADDRESS},
    {.number = SIGFPE, .cause = HALT_DIVISION},
    {.number = SIGILL, .cause = HALT_BAD_INSTRUCTION},
    {.number = SIGTRAP, .cause = HALT_BAD_INSTRUCTION},
    {.number = SIGABRT, .cause = HALT_ABORT},
};

static _Thread_local struct guarded_thread *this_thread; // NULL on any other thread

// --- In the signal handler

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *context)
{
    struct call_stack *stack = context;
    int is_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_interrupted);
    if (is_interrupted) {
        stack->count = 0; // the frames so far are the handler's
        stack->addresses[stack->count++] = address;
    } else if (stack->count == CALL_STACK_DEPTH) {
        stack->is_cut = true;
    } else if (address != 0) {
        stack->addresses[stack->count++] = address - 1; // a return address lies after the call
    }
    return stack->is_cut ? _URC_END_OF_STACK : _URC_NO_REASON;
}

// After a call through a NULL pointer the stack cannot be walked, since no function is there.
static void undo_null_call(void *context)
{
#if defined(__linux__) && defined(__x86_64__)
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    if ((uintptr_t)registers[REG_RIP] < NULL_REACH_BYTES) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the return address is on top of the stack
        registers[REG_RIP] = *(const greg_t *)registers[REG_RSP] - 1;
        registers[REG_RSP] += sizeof(greg_t);
    }
#else
    (void)context;
#endif
}

static enum halt_cause explain_address(const struct guarded_thread *thread, uintptr_t address)
{
    if (address < NULL_REACH_BYTES) {
        return HALT_NULL_POINTER;
    }
    bool below_stack = thread->stack_top - address < STACK_BYTES + LARGEST_FRAME_BYTES;
    return below_stack ? HALT_STACK_OVERFLOW : HALT_BAD_ADDRESS;
}

static void pass_on(const struct caught_signal *caught, siginfo_t *info, void *context)
{
    if ((caught->earlier.sa_flags & SA_SIGINFO) != 0) {
        caught->earlier.sa_sigaction(caught->number, info, context);
    } else if (caught->earlier.sa_handler != SIG_IGN || caught->cause != HALT_REQUESTED) {
        sigaction(caught->number, &caught->earlier, NULL);
        raise(caught->number);
    }
}

static void handle_signal(int number, siginfo_t *info, void *context)
{
    const struct caught_signal *caught = caught_signals;
    while (caught->number != number) {
        caught++;
    }
    struct guarded_thread *thread = this_thread;
    if (thread == NULL) {
        pass_on(caught, info, context);
        return;
    }
    // Walking a ruined stack may crash again. The frames found until then are kept.
    if (!atomic_exchange(&thread->halting, true)) {
        bool has_address =
            number == SIGBUS || info->si_code == SEGV_MAPERR || info->si_code == SEGV_ACCERR;
        thread->halt.cause = caught->cause == HALT_BAD_ADDRESS && has_address
                                 ? explain_address(thread, (uintptr_t)info->si_addr)
                                 : caught->cause;
        undo_null_call(context);
        _Unwind_Backtrace(note_frame, &thread->halt.stack);
    }
    atomic_store(&thread->halted, true);
    for (;;) {
        pause();
    }
}

// --- On the guarded thread

static void catch_signals(void)
{
    struct sigaction action = {.sa_sigaction = handle_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < COUNT_OF(caught_signals); i++) {
        sigaction(caught_signals[i].number, &action, &caught_signals[i].earlier);
    }
}

static int run_guarded(void *argument)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, catch_signals);

    struct guarded_thread *thread = argument;
    thread->id = pthread_self();
    thread->stack_top = (uintptr_t)__builtin_frame_address(0);
    stack_t earlier;
    sigaltstack(&(stack_t){.ss_sp = thread->signal_stack, .ss_size = SIGNAL_STACK_BYTES}, &earlier);
    this_thread = thread;
    atomic_store(&thread->started, true);

    thread->run(thread->argument);

    this_thread = NULL;
    sigaltstack(&earlier, NULL); // a sanitizer has one of its own to free
    return 0;
}

// --- On another thread

struct guarded_thread *guarded_thread_start(const char *name, void (*run)(void *argument),
                                            void *argument)
{
    struct guarded_thread *thread = allocate_zeroed(1, sizeof *thread);
    thread->run = run;
    thread->argument = argument;
    thread->thread = SDL_CreateThreadWithStackSize(run_guarded, name, STACK_BYTES, thread);
    if (thread->thread == NULL) {
        free(thread);
        return NULL;
    }
    return thread;
}

const struct thread_halt *guarded_thread_halted(struct guarded_thread *thread)
{
    return atomic_load(&thread->halted) ? &thread->halt : NULL;
}

// A signal handler may not use SDL's semaphores.
static void await(const atomic_bool *flag)
{
    while (!atomic_load(flag)) {
        SDL_Delay(1);
    }
}

void guarded_thread_halt(struct guarded_thread *thread)
{
    await(&thread->started);
    pthread_kill(thread->id, HALT_SIGNAL);
    await(&thread->halted);
}

void guarded_thread_finish(struct guarded_thread *thread)
{
    if (atomic_load(&thread->halted)) {
        SDL_DetachThread(
            thread->thread); // and its memory stays, since it stands on the signal stack
    } else {
        SDL_WaitThread(thread->thread, NULL);
        free(thread);
    }
}
