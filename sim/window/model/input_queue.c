#include "input_queue.h"

#include "allocation.h"
#include "profile.h"

#include <stdlib.h>
#include <string.h>

// Well above the 12 ms after which a press counts, and above a flash image's slower scanning.
#define SHORTEST_PRESS (40 * MILLISECOND)
#define SHORTEST_PAUSE (30 * MILLISECOND)

// A firmware whose profile has learned nothing by then is taken to have started.
#define LONGEST_START (10 * SECOND)

void input_queue_press(struct input_queue *queue, enum pad_key key, bool held)
{
    input_queue_release_all(queue);
    if (queue->first == queue->end) {
        queue->first = 0;
        queue->end = 0;
    }
    queue->taps = allocate_room(queue->taps, &queue->capacity, queue->end + 1, sizeof *queue->taps);
    queue->taps[queue->end++] = (struct tap){key, held};
}

void input_queue_release(struct input_queue *queue, enum pad_key key)
{
    if (queue->first < queue->end && queue->taps[queue->end - 1].key == key) {
        input_queue_release_all(queue);
    }
}

// Only the newest tap can be held.
void input_queue_release_all(struct input_queue *queue)
{
    if (queue->first < queue->end) {
        queue->taps[queue->end - 1].held = false;
    }
}

void input_queue_add_other(struct input_queue *queue, struct board_input input)
{
    queue->others =
        allocate_room(queue->others, &queue->other_capacity, queue->other_count + 1, sizeof input);
    queue->others[queue->other_count++] = input;
}

static bool is_starting(const struct input_queue *queue, const struct device *device)
{
    enum screen_kind screen = situation_of(device)->screen;
    bool just_reset = device_board(device)->resets != queue->resets ||
                      device_now(device) < queue->reset_at + LONGEST_START;
    return !device_is_ready(device) &&
           (screen == SCREEN_BUSY || (screen == SCREEN_UNKNOWN && just_reset));
}

int64_t input_queue_due(const struct input_queue *queue, const struct device *device, bool paused)
{
    int64_t now = device_now(device);
    if (queue->other_count > 0) {
        return now;
    }
    if (now < queue->free_at) {
        return queue->free_at;
    }
    if (paused || queue->first == queue->end) {
        return NEVER;
    }
    if (queue->first_is_down) {
        return queue->taps[queue->first].held ? NEVER : now;
    }
    if (queue->taps[queue->first].key == queue->last_key && now < queue->last_key_free_at) {
        return queue->last_key_free_at;
    }
    return is_starting(queue, device) ? now + SHORTEST_PAUSE : now;
}

bool input_queue_take(struct input_queue *queue, const struct device *device, bool paused,
                      struct board_input *input)
{
    int64_t now = device_now(device);
    if (queue->resets != device_board(device)->resets) {
        queue->resets = device_board(device)->resets;
        queue->reset_at = now;
    }
    if (input_queue_due(queue, device, paused) > now) {
        return false;
    }
    if (queue->other_count > 0) {
        *input = queue->others[0];
        memmove(&queue->others[0], &queue->others[1], --queue->other_count * sizeof *input);
        return true;
    }
    bool down = !queue->first_is_down;
    *input = (struct board_input){.kind = down ? INPUT_PRESS : INPUT_RELEASE,
                                  .key = queue->taps[queue->first].key};
    queue->first_is_down = down;
    queue->first += down ? 0 : 1;
    queue->free_at = now + (down ? SHORTEST_PRESS : SHORTEST_PAUSE);
    queue->last_key = input->key;
    queue->last_key_free_at = now + situation_of(device)->profile->same_key_pause;
    return true;
}

bool input_queue_is_done(const struct input_queue *queue, const struct device *device)
{
    return queue->other_count == 0 && queue->first == queue->end &&
           device_now(device) >= queue->free_at;
}

void input_queue_free(struct input_queue *queue)
{
    free(queue->taps);
    free(queue->others);
    *queue = (struct input_queue){0};
}
