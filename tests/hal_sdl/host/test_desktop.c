#include "allocation.h"
#include "buzzer_tone.h"
#include "host_keyboard.h"
#include "suite.h"
#include "virtual_time.h"

#include <stdlib.h>

#define NO_KEY PAD_KEY_COUNT

START_TEST(keys_go_by_their_print_and_else_by_their_place)
{
    static const struct {
        SDL_Keysym key;
        enum pad_key expected;
    } cases[] = {
        {{SDL_SCANCODE_Q, 'a', 0, 0}, PAD_A1},           // French
        {{SDL_SCANCODE_A, 'q', 0, 0}, NO_KEY},           // French
        {{SDL_SCANCODE_SEMICOLON, 'm', 0, 0}, PAD_MENU}, // French
        {{SDL_SCANCODE_M, ',', 0, 0}, NO_KEY},           // French
        {{SDL_SCANCODE_2, 0xE9, 0, 0}, PAD_B2},          // French é
        {{SDL_SCANCODE_8, '_', KMOD_LSHIFT, 0}, PAD_H8}, // French
        {{SDL_SCANCODE_E, 0x443, 0, 0}, PAD_E5},         // Russian у
        {{SDL_SCANCODE_SEMICOLON, 0xF6, 0, 0}, NO_KEY},  // German ö
        {{SDL_SCANCODE_KP_7, SDLK_KP_7, 0, 0}, PAD_G7},  // any
        {{SDL_SCANCODE_9, '9', 0, 0}, NO_KEY},           // any
        {{SDL_SCANCODE_H, 'h', KMOD_RCTRL, 0}, NO_KEY},  // a shortcut
        {{SDL_SCANCODE_H, 'h', KMOD_CAPS | KMOD_NUM, 0}, PAD_H8},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        enum pad_key key = NO_KEY;
        ck_assert_int_eq(host_keyboard_pad_key(&cases[i].key, &key), cases[i].expected != NO_KEY);
        ck_assert_int_eq(key, cases[i].expected);
    }
}
END_TEST

// Plays a second, and notes the milliseconds at which the sound starts and stops.
static int listen_for_edges(struct buzzer_tone *tone, int *edges, int most)
{
    static int16_t samples[TONE_SAMPLE_RATE];
    buzzer_tone_play(tone, samples, TONE_SAMPLE_RATE);
    int count = 0;
    for (int millisecond = 0; millisecond < 999 && count < most; millisecond++) {
        bool loud = false;
        for (int i = 0; i < TONE_SAMPLE_RATE / 1000; i++) {
            loud |= abs(samples[millisecond * TONE_SAMPLE_RATE / 1000 + i]) > 2000;
        }
        if (loud != (count % 2 == 1)) {
            edges[count++] = millisecond;
        }
    }
    return count;
}

START_TEST(a_signal_keeps_its_rhythm_when_told_all_at_once)
{
    static const int times[] = {0, 130, 200, 330};
    struct buzzer_tone tone = {0};
    int edges[8];
    for (int i = 0; i < 4; i++) {
        buzzer_tone_set(&tone, HOUR + times[i] * MILLISECOND, i % 2 == 0);
    }
    ck_assert_int_eq(listen_for_edges(&tone, edges, 8), 4);
    for (int i = 0; i < 4; i++) {
        ck_assert_int_le(abs(edges[i] - edges[0] - times[i]), 2);
    }
}
END_TEST

START_TEST(a_flood_of_signals_ends_in_silence_soon)
{
    struct buzzer_tone tone = {0};
    int edges[64];
    for (int i = 0; i < 2000; i++) {
        buzzer_tone_set(&tone, i / 2 * SECOND + i % 2 * 10 * MILLISECOND, i % 2 == 0);
    }
    int count = listen_for_edges(&tone, edges, 64);
    ck_assert(count >= 2 && count % 2 == 0);
    ck_assert_int_lt(edges[count - 1], 600);
    ck_assert_int_eq(listen_for_edges(&tone, edges, 64), 0);
}
END_TEST

TEST_MAIN(keys_go_by_their_print_and_else_by_their_place,
          a_signal_keeps_its_rhythm_when_told_all_at_once, a_flood_of_signals_ends_in_silence_soon)
