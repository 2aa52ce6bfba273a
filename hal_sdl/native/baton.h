// Two threads of which only one runs at a time: the host, and a runner that it hands the baton to.
// Whoever holds the baton may touch what they share.
#pragma once

#include "guarded_thread.h"

#include <SDL_mutex.h>
#include <stdatomic.h>
#include <stdbool.h>

// The process's processor time, so that a busy host or a debugger's breakpoint is no stall.
#define BATON_STALL_SECONDS 3

// How one side has fared with waiting awake.
struct baton_spin {
    unsigned rest;    // waits for which it will not try
    unsigned backoff; // the rest after the next failure
};

struct baton {
    struct guarded_thread *runner;
    SDL_sem *to_runner, *to_host;
    struct baton_spin runner_spin, host_spin;
    atomic_uint progress;
};

// `run` must begin with baton_await. False if the system has no thread to give.
bool baton_start(struct baton *baton, void (*run)(void *), void *argument);

// Host: hands over, and waits to get the baton back. Returns NULL, or how the runner has halted for
// good: by a crash, or on request because it kept the baton for BATON_STALL_SECONDS without
// progress.
const struct thread_halt *baton_lend(struct baton *baton);

// Host: hands over for the last time, and waits for `run` to return unless the runner has halted.
void baton_finish(struct baton *baton);

// Runner.
void baton_await(struct baton *baton);
void baton_hand_back(struct baton *baton); // and waits for the next turn

static inline void baton_note_progress(struct baton *baton)
{
    // One writer, so this need not be a locked increment.
    unsigned count = atomic_load_explicit(&baton->progress, memory_order_relaxed);
    atomic_store_explicit(&baton->progress, count + 1, memory_order_relaxed);
}
