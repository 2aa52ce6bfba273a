// A thread whose crash does not end the program, and which another thread can halt.
//
// A halted thread stays as it is until the program ends: it uses no processor time and touches
// nothing. A debugger sees a crash first, and a crash of any other thread takes its usual course.
#pragma once

#include "call_stack.h"

enum halt_cause {
    HALT_REQUESTED,
    HALT_NULL_POINTER,
    HALT_BAD_ADDRESS,
    HALT_STACK_OVERFLOW,
    HALT_DIVISION,
    HALT_BAD_INSTRUCTION,
    HALT_ABORT,
};

struct thread_halt {
    enum halt_cause cause;
    struct call_stack stack;
};

struct guarded_thread;

// NULL if the system has no thread to give.
struct guarded_thread *guarded_thread_start(const char *name, void (*run)(void *argument),
                                            void *argument);

// NULL unless the thread has halted. The answer lasts until the program ends.
const struct thread_halt *guarded_thread_halted(struct guarded_thread *thread);

// Returns once the thread has halted.
void guarded_thread_halt(struct guarded_thread *thread);

// Gives the thread up. Unless it has halted, this waits for `run` to return.
void guarded_thread_finish(struct guarded_thread *thread);
