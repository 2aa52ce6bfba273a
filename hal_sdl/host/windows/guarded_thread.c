// A thread cannot safely be ended from outside, nor go on after a crash. But it can be suspended,
// or kept in an exception handler that never returns.

#include "guarded_thread.h"

#include "allocation.h"

#include <SDL.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

#define STACK_BYTES (8 << 20)
#define HANDLER_STACK_BYTES (96 << 10) // what is kept free for after an overflow
#define NULL_REACH_BYTES (64 << 10)    // a member of a struct at NULL lies below this address

struct guarded_thread {
    void (*run)(void *argument);
    void *argument;
    SDL_Thread *thread;
    uintptr_t stack_bottom, stack_top;
    atomic_bool started, halting;
    const CONTEXT *_Atomic halted_at; // NULL while it runs
    CONTEXT suspended_at;
    struct thread_halt halt; // its stack is walked when it is first asked for
};

static const struct {
    DWORD code;
    enum halt_cause cause;
} caught_exceptions[] = {
    {EXCEPTION_ACCESS_VIOLATION, HALT_BAD_ADDRESS},
    {EXCEPTION_STACK_OVERFLOW, HALT_STACK_OVERFLOW},
    {EXCEPTION_INT_DIVIDE_BY_ZERO, HALT_DIVISION},
    {EXCEPTION_INT_OVERFLOW, HALT_DIVISION},
    {EXCEPTION_ILLEGAL_INSTRUCTION, HALT_BAD_INSTRUCTION},
    {EXCEPTION_PRIV_INSTRUCTION, HALT_BAD_INSTRUCTION},
    {EXCEPTION_BREAKPOINT, HALT_BAD_INSTRUCTION},
};

static _Thread_local struct guarded_thread *this_thread; // NULL on any other thread
static void (*earlier_abort_handler)(int signal_number);

// NOLINTBEGIN(bugprone-signal-handler): Windows has no signals, and abort simply calls the handler

// --- Walking the stack

static bool is_on_stack(const struct guarded_thread *thread, DWORD64 address)
{
    return address >= thread->stack_bottom && address + sizeof(DWORD64) <= thread->stack_top;
}

// A function with no table has not touched the stack. Nor has a call through a NULL pointer.
static void unwind(CONTEXT *context)
{
    DWORD64 module = 0;
    RUNTIME_FUNCTION *table = RtlLookupFunctionEntry(context->Rip, &module, NULL);
    if (table != NULL) {
        void *handler_data = NULL;
        DWORD64 frame = 0;
        RtlVirtualUnwind(UNW_FLAG_NHANDLER, module, context->Rip, table, context, &handler_data,
                         &frame, NULL);
    } else {
        context->Rip = *(const DWORD64 *)context->Rsp; // NOLINT(performance-no-int-to-ptr)
        context->Rsp += sizeof(DWORD64);
    }
}

static void note_stack(struct guarded_thread *thread, CONTEXT context)
{
    struct call_stack *stack = &thread->halt.stack;
    if (context.Rip >= NULL_REACH_BYTES) {
        stack->addresses[stack->count++] = context.Rip;
    }
    while (!stack->is_cut && is_on_stack(thread, context.Rsp)) {
        unwind(&context);
        if (context.Rip < NULL_REACH_BYTES) {
            return;
        }
        stack->is_cut = stack->count == CALL_STACK_DEPTH;
        if (!stack->is_cut) {
            stack->addresses[stack->count++] = context.Rip - 1; // a return lies after the call
        }
    }
}

// --- On the guarded thread

// After an overflow Wine leaves very little stack, so the rest is another thread's work.
static _Noreturn void halt_here(enum halt_cause cause, const CONTEXT *context)
{
    struct guarded_thread *thread = this_thread;
    if (!atomic_exchange(&thread->halting, true)) {
        thread->halt.cause = cause;
        atomic_store(&thread->halted_at, context);
    }
    for (;;) {
        Sleep(INFINITE);
    }
}

static LONG WINAPI handle_exception(EXCEPTION_POINTERS *exception)
{
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    for (size_t i = 0; i < COUNT_OF(caught_exceptions); i++) {
        if (record->ExceptionCode == caught_exceptions[i].code && this_thread != NULL) {
            enum halt_cause cause = caught_exceptions[i].cause;
            bool is_null =
                cause == HALT_BAD_ADDRESS && record->ExceptionInformation[1] < NULL_REACH_BYTES;
            halt_here(is_null ? HALT_NULL_POINTER : cause, exception->ContextRecord);
        }
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static bool is_in_program(DWORD64 address)
{
    DWORD64 module = 0;
    RtlLookupFunctionEntry(address, &module, NULL);
    return module == (DWORD64)GetModuleHandleW(NULL);
}

static void handle_abort(int signal_number)
{
    signal(SIGABRT, handle_abort); // each signal resets it
    if (this_thread != NULL) {
        CONTEXT context;
        RtlCaptureContext(&context);
        while (is_in_program(context.Rip)) { // and not yet in the C library's abort
            unwind(&context);
        }
        halt_here(HALT_ABORT, &context);
    }
    signal(SIGABRT, earlier_abort_handler);
    raise(signal_number);
}

// NOLINTEND(bugprone-signal-handler)

static int run_guarded(void *argument)
{
    static atomic_flag has_handlers = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&has_handlers)) {
        AddVectoredExceptionHandler(FALSE, handle_exception);
        earlier_abort_handler = signal(SIGABRT, handle_abort);
    }
    struct guarded_thread *thread = argument;
    SetThreadStackGuarantee(&(ULONG){HANDLER_STACK_BYTES});
    GetCurrentThreadStackLimits(&thread->stack_bottom, &thread->stack_top);
    this_thread = thread;
    atomic_store(&thread->started, true);

    thread->run(thread->argument);

    this_thread = NULL;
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
    const CONTEXT *context = atomic_load(&thread->halted_at);
    if (context != NULL && thread->halt.stack.count == 0) {
        note_stack(thread, *context);
    }
    return context != NULL ? &thread->halt : NULL;
}

void guarded_thread_halt(struct guarded_thread *thread)
{
    while (!atomic_load(&thread->started)) {
        SDL_Delay(1);
    }
    if (!atomic_exchange(&thread->halting, true)) {
        HANDLE handle = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE,
                                   SDL_GetThreadID(thread->thread));
        thread->suspended_at.ContextFlags = CONTEXT_FULL;
        SuspendThread(handle);
        GetThreadContext(handle, &thread->suspended_at); // which waits until it really is
        CloseHandle(handle);
        thread->halt.cause = HALT_REQUESTED;
        atomic_store(&thread->halted_at, &thread->suspended_at);
    }
    while (atomic_load(&thread->halted_at) == NULL) {
        SDL_Delay(1);
    }
}

void guarded_thread_finish(struct guarded_thread *thread)
{
    if (atomic_load(&thread->halted_at) != NULL) {
        SDL_DetachThread(thread->thread); // and its memory stays, since `halt` must last
    } else {
        SDL_WaitThread(thread->thread, NULL);
        free(thread);
    }
}
