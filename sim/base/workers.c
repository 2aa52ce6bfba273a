#include "workers.h"

#include "allocation.h"
#include "worker_process.h"

#include <stdlib.h>

#define SLOTS_PER_WORKER 32

// A task from its start until it is collected.
struct slot {
    struct worker_process *process; // NULL once it has ended
    struct task_result result;
};

struct pool {
    const struct tasks *tasks;
    size_t kind, at_once;
    struct slot *slots; // a ring, so that a slow task lets only so many others get ahead
    size_t slot_count;
    size_t started, running, collected;
};

static const struct task_kind *offered_kinds;
static size_t offered_count;

void workers_offer(const struct task_kind *kinds, size_t count)
{
    offered_kinds = kinds;
    offered_count = count;
    worker_process_do_task();
}

bool workers_is_getting_ready(void)
{
    return worker_process_has_task();
}

void worker_process_work(size_t kind, const struct text_buffer *request, struct text_buffer *reply)
{
    offered_kinds[kind].work(offered_kinds[kind].context, request, reply);
}

static size_t find_kind(task_work *work)
{
    for (size_t kind = 0; kind < offered_count; kind++) {
        if (offered_kinds[kind].work == work) {
            return kind;
        }
    }
    abort(); // the command has not offered it
}

static struct slot *slot_of(const struct pool *pool, size_t index)
{
    return &pool->slots[index % pool->slot_count];
}

static void start(struct pool *pool)
{
    size_t index = pool->started++;
    struct slot *slot = slot_of(pool, index);
    struct text_buffer request = {0};
    pool->tasks->describe(pool->tasks->context, index, &request);
    slot->process = worker_process_start(pool->kind, &request, &slot->result);
    pool->running += slot->process != NULL;
    text_free(&request);
}

static void end_process(struct pool *pool, struct slot *slot)
{
    worker_process_free(slot->process);
    slot->process = NULL;
    pool->running--;
}

static void await_news(struct pool *pool)
{
    struct worker_process *running[WORKERS_MOST];
    size_t count = 0;
    for (size_t index = pool->collected; index < pool->started; index++) {
        if (slot_of(pool, index)->process != NULL) {
            running[count++] = slot_of(pool, index)->process;
        }
    }
    worker_process_await(running, count);
    for (size_t index = pool->collected; index < pool->started; index++) {
        struct slot *slot = slot_of(pool, index);
        if (slot->process != NULL && worker_process_has_ended(slot->process)) {
            end_process(pool, slot);
        }
    }
}

static void release(struct pool *pool, struct slot *slot)
{
    if (slot->process != NULL) {
        end_process(pool, slot);
    }
    text_free(&slot->result.reply);
    text_free(&slot->result.output);
    text_free(&slot->result.errors);
    slot->result.finished = false;
}

static bool can_start(const struct pool *pool)
{
    return pool->started < pool->tasks->count && pool->running < pool->at_once &&
           pool->started - pool->collected < pool->slot_count;
}

void workers_run(const struct tasks *tasks)
{
    size_t at_once = tasks->at_once < worker_process_limit ? tasks->at_once : worker_process_limit;
    struct pool pool = {tasks, find_kind(tasks->work), at_once,
                        .slot_count = at_once * SLOTS_PER_WORKER};
    pool.slots = allocate_zeroed(pool.slot_count, sizeof *pool.slots);
    bool wanted = true;
    while (wanted && pool.collected < tasks->count) {
        struct slot *next = slot_of(&pool, pool.collected);
        if (pool.collected < pool.started && next->process == NULL) {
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
    free(pool.slots);
}
