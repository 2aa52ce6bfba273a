// A thread for the engine, and the means to talk to it.
#pragma once

#include "problem.h"

#include <SDL_mutex.h>
#include <SDL_thread.h>

struct search_thread {
    SDL_Thread *thread;
    SDL_mutex *lock;   // for all that the two threads share
    SDL_cond *changed; // any of that
};

// Runs `work(context)`, which may use the lock and the condition at once.
bool search_thread_start(struct search_thread *thread, SDL_ThreadFunction work, void *context,
                         struct problem *problem);

// Waits until `work` has returned, and frees all three.
void search_thread_join(struct search_thread *thread);
