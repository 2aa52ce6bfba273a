#include "keypad.h"

#include "hal.h"
#include "millis.h"

#define DEBOUNCE_MS 12

void keypad_init(struct keypad *keypad)
{
    uint32_t matrix = hal_keys() & KEYS_MATRIX;
    uint32_t light = hal_keys() & HAL_KEY_LIGHT;
    *keypad = (struct keypad){.matrix = {matrix, matrix, 0}, .light = {light, light, 0}};
}

// Returns the contacts that have just come to count as closed.
static uint32_t debounce(struct debouncer *debouncer, uint32_t raw, uint32_t now)
{
    if (raw != debouncer->raw) {
        debouncer->raw = raw;
        debouncer->settles_at = now + DEBOUNCE_MS;
    }
    if (raw == debouncer->settled || !millis_reached(now, debouncer->settles_at)) {
        return 0;
    }
    uint32_t closed = raw & ~debouncer->settled;
    debouncer->settled = raw;
    return closed;
}

// Does nothing unless exactly one key is down.
static void enqueue(struct keypad *keypad)
{
    for (enum key key = KEY_A1; key < KEY_NONE; key++) {
        if (keypad->matrix.settled == UINT32_C(1) << key && keypad->count < KEYPAD_QUEUE_LENGTH) {
            keypad->queue[(keypad->first + keypad->count) % KEYPAD_QUEUE_LENGTH] = (uint8_t)key;
            keypad->count++;
        }
    }
}

bool keypad_service(struct keypad *keypad, uint32_t now)
{
    uint32_t raw = hal_keys();
    if (debounce(&keypad->matrix, raw & KEYS_MATRIX, now) != 0) {
        enqueue(keypad);
    }
    return debounce(&keypad->light, raw & HAL_KEY_LIGHT, now) != 0;
}

static uint32_t settling_deadline(const struct debouncer *debouncer, uint32_t latest)
{
    bool settling = debouncer->raw != debouncer->settled;
    return settling ? millis_earlier(debouncer->settles_at, latest) : latest;
}

uint32_t keypad_deadline(const struct keypad *keypad, uint32_t latest)
{
    return settling_deadline(&keypad->matrix, settling_deadline(&keypad->light, latest));
}

enum key keypad_take(struct keypad *keypad, uint32_t wanted)
{
    while (keypad->count > 0) {
        enum key key = keypad->queue[keypad->first];
        keypad->first = (uint8_t)((keypad->first + 1) % KEYPAD_QUEUE_LENGTH);
        keypad->count--;
        if ((wanted >> key & 1) != 0) {
            return key;
        }
    }
    return KEY_NONE;
}

void keypad_drop_queue(struct keypad *keypad)
{
    keypad->count = 0;
}
