#include "search_thread.h"

// A thread's default is as little as 512 kB on macOS and 128 kB with musl. The search recurses
// with a list of moves in each frame, and a sanitizer makes the frames several times larger.
#define STACK_BYTES ((size_t)8 << 20)

bool search_thread_start(struct search_thread *thread, SDL_ThreadFunction work, void *context,
                         struct problem *problem)
{
    thread->lock = SDL_CreateMutex();
    thread->changed = SDL_CreateCond();
    if (thread->lock != NULL && thread->changed != NULL) {
        thread->thread = SDL_CreateThreadWithStackSize(work, "search", STACK_BYTES, context);
    }
    if (thread->thread == NULL) {
        problem_set(problem, "cannot start a thread for the search: %s", SDL_GetError());
        search_thread_join(thread);
        return false;
    }
    return true;
}

void search_thread_announce(const struct search_thread *thread)
{
    if (thread->wake != NULL) {
        thread->wake(thread->wake_context);
    }
}

void search_thread_join(struct search_thread *thread)
{
    SDL_WaitThread(thread->thread, NULL);
    SDL_DestroyCond(thread->changed);
    SDL_DestroyMutex(thread->lock);
}
