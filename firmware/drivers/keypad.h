// Turns raw contacts into a queue of key presses. A press counts once it has lasted 12 ms.
// There is no auto-repeat, and two matrix keys at once count as none.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define KEYPAD_QUEUE_LENGTH 15

// In the order of hal_keys(). LIGHT is never queued.
// clang-format off
enum key {
    KEY_A1,   KEY_B2,    KEY_C3,  KEY_D4,
    KEY_E5,   KEY_F6,    KEY_G7,  KEY_H8,
    KEY_MENU, KEY_INFO,  KEY_POS, KEY_GO,
    KEY_LEFT, KEY_RIGHT, KEY_CL,  KEY_EN,
    KEY_NONE
};
// clang-format on

// Sets of keys, as bits.
#define KEYS(name) (UINT32_C(1) << KEY_##name)
#define KEYS_BEFORE(key) ((UINT32_C(1) << (key)) - 1)
#define KEYS_SQUARE KEYS_BEFORE(KEY_MENU)
#define KEYS_MATRIX KEYS_BEFORE(KEY_NONE)

struct debouncer {
    uint32_t raw;
    uint32_t settled;
    uint32_t settles_at;
};

struct keypad {
    struct debouncer matrix, light;
    uint8_t queue[KEYPAD_QUEUE_LENGTH];
    uint8_t first, count;
};

// Keys that are down now do not count until they are pressed anew.
void keypad_init(struct keypad *keypad);

// Reads the contacts. True if LIGHT has just been pressed.
bool keypad_service(struct keypad *keypad, uint32_t now);

// `latest`, or the earlier time at which a contact settles.
uint32_t keypad_deadline(const struct keypad *keypad, uint32_t latest);

// The oldest queued key in the set, or KEY_NONE. Keys queued before it are dropped.
enum key keypad_take(struct keypad *keypad, uint32_t wanted);

void keypad_drop_queue(struct keypad *keypad);
