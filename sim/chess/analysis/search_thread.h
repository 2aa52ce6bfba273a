// A thread for the engine, and the means to talk to it.
#pragma once

#include "problem.h"

#include <SDL_mutex.h>
#include <SDL_thread.h>

struct search_thread {
    // The caller may set these, and leaves the rest zero.
    void (*wake)(void *context); // tells the other thread of a result
    void *wake_context;

    SDL_Thread *thread;
    SDL_mutex *lock;   // for all that the two threads share
    SDL_cond *changed; // any of that
};

// Runs `work(context)`, which may use the lock and the condition at once.
bool search_thread_start(struct search_thread *thread, SDL_ThreadFunction work, void *context,
                         struct problem *problem);

// For `work` to call, without the lock.
void search_thread_announce(const struct search_thread *thread);

// Waits until `work` has returned, and frees the thread, its lock and its condition.
void search_thread_join(struct search_thread *thread);
