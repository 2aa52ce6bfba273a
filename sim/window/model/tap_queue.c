#include "tap_queue.h"

#include "allocation.h"

#include <stdlib.h>

// Well above the 12 ms after which a press counts, and above a flash image's slower scanning.
#define SHORTEST_PRESS (40 * MILLISECOND)
#define SHORTEST_PAUSE (30 * MILLISECOND)

void tap_queue_add(struct tap_queue *queue, enum pad_key key, bool held)
{
    tap_queue_release_all(queue);
    queue->taps = allocate_room(queue->taps, &queue->capacity, queue->end + 1, sizeof *queue->taps);
    queue->taps[queue->end++] = (struct tap){key, held};
}

void tap_queue_release(struct tap_queue *queue, enum pad_key key)
{
    if (queue->first < queue->end && queue->taps[queue->end - 1].key == key) {
        tap_queue_release_all(queue);
    }
}

// Only the newest tap can be held.
void tap_queue_release_all(struct tap_queue *queue)
{
    if (queue->first < queue->end) {
        queue->taps[queue->end - 1].held = false;
    }
}

int64_t tap_queue_work(struct tap_queue *queue, struct device *device)
{
    int64_t now = device_now(device);
    if (now < queue->free_at) {
        return queue->free_at;
    }
    if (queue->first == queue->end) {
        queue->first = 0;
        queue->end = 0;
        return NEVER;
    }
    struct tap tap = queue->taps[queue->first];
    if (queue->first_is_down && tap.held) {
        return NEVER;
    }
    queue->first_is_down = !queue->first_is_down;
    queue->first += queue->first_is_down ? 0 : 1;
    queue->free_at = now + (queue->first_is_down ? SHORTEST_PRESS : SHORTEST_PAUSE);
    device_set_key(device, tap.key, queue->first_is_down);
    return queue->free_at;
}

bool tap_queue_is_done(const struct tap_queue *queue, const struct device *device)
{
    return queue->first == queue->end && device_now(device) >= queue->free_at;
}

void tap_queue_free(struct tap_queue *queue)
{
    free(queue->taps);
    *queue = (struct tap_queue){0};
}
