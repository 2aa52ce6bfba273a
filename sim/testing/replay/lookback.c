#include "lookback.h"

#include "profile.h"

#include <string.h>

// A lamp that comes on later than this after a key is no answer to it.
#define ANSWER_TIME (250 * MILLISECOND)

static void drop_oldest(struct lookback *lookback, int count)
{
    lookback->screen_count -= count;
    memmove(lookback->screens, lookback->screens + count,
            (size_t)lookback->screen_count * sizeof *lookback->screens);
}

static void note_screen(struct lookback *lookback, const struct device *device)
{
    const struct situation *situation = situation_of(device);
    struct past_screen screen = {.was_thinking = situation->screen == SCREEN_THINKING};
    screen_text_read(&screen.text, device);
    if (lookback->screen_count > 0) {
        struct screen_text *last = &lookback->screens[lookback->screen_count - 1].text;
        const struct screen_form *form = screen_form_of(situation->profile->screen_forms, last);
        if (screen_form_differences(form, last, &screen.text, true) == 0) {
            *last = screen.text;
            return;
        }
    }
    if (lookback->screen_count == LOOKBACK_SCREENS) {
        drop_oldest(lookback, 1);
    }
    lookback->screens[lookback->screen_count++] = screen;
    lookback->screen_since = device_now(device);
}

static void note_lamp(struct lookback *lookback, enum state_member member, bool is_on, int64_t now)
{
    struct past_lamp *lamp = &lookback->lamps[member];
    if (is_on && !lamp->is_on) {
        lamp->on_at = now;
        lamp->shift_when_lit = *lookback->shift;
        lamp->lit_by_itself = now - lookback->pressed_at > ANSWER_TIME;
    } else if (!is_on && lamp->is_on) {
        lamp->off_at = now;
        lamp->off_as_recorded = now - lamp->shift_when_lit;
    }
    lamp->is_on = is_on;
}

static void note_search(struct lookback *lookback, const struct situation *situation, int64_t now)
{
    bool is_thinking = situation->screen == SCREEN_THINKING;
    if (is_thinking) {
        lookback->thought_at = now;
    }
    if (is_thinking && !lookback->was_thinking) {
        lookback->searched = situation->game.position.key;
    }
    lookback->was_thinking = is_thinking;
}

static void note_change(void *context, const struct device *device)
{
    struct lookback *lookback = context;
    const struct board *board = device_board(device);
    if (lookback->screen_count == 0 ||
        memcmp(&board->frame, &lookback->frame, sizeof board->frame) != 0) {
        lookback->frame = board->frame;
        note_screen(lookback, device);
    }
    note_lamp(lookback, STATE_RED, board->outputs.red, board->now);
    note_lamp(lookback, STATE_GREEN, board->outputs.green, board->now);
    note_lamp(lookback, STATE_BACKLIGHT, board->outputs.backlight, board->now);
    note_search(lookback, situation_of(device), board->now);
    if (lookback->resets != board->resets) {
        lookback->resets = board->resets;
        lookback->started_at = NEVER;
    }
    if (board_is_idle(board)) {
        lookback->started_at = time_earlier(lookback->started_at, board->now);
    }
}

static void note_input(void *context, const struct device *device, const struct board_input *input)
{
    struct lookback *lookback = context;
    if (input->kind == INPUT_PRESS) {
        lookback->pressed_at = device_now(device);
    }
}

void lookback_attach(struct lookback *lookback, struct device *device, const int64_t *shift)
{
    *lookback = (struct lookback){
        .started_at = NEVER,
        .shift = shift,
        .observer = {lookback, .before_input = note_input, .after_change = note_change},
    };
    for (enum state_member member = 0; member < STATE_MEMBER_COUNT; member++) {
        lookback->lamps[member] = (struct past_lamp){.off_at = -NEVER, .off_as_recorded = -NEVER};
    }
    device_add_observer(device, &lookback->observer);
    note_change(lookback, device);
}

bool lookback_find(struct lookback *lookback, const struct moment *moment, bool ignores_search)
{
    bool found = false;
    for (int i = 0; i < lookback->screen_count; i++) {
        if (moment_matches(moment, &lookback->screens[i].text, ignores_search)) {
            found = lookback->screens[i].was_recorded = true;
        }
    }
    return found;
}

bool lookback_has_unmatched_search(const struct lookback *lookback)
{
    for (int i = 0; i < lookback->screen_count; i++) {
        if (lookback->screens[i].was_thinking && !lookback->screens[i].was_recorded) {
            return true;
        }
    }
    return false;
}

bool lookback_search_goes_on(const struct lookback *lookback, const struct device *device)
{
    return lookback->was_thinking && situation_of(device)->game.position.key == lookback->searched;
}

void lookback_catch_up(struct lookback *lookback)
{
    drop_oldest(lookback, lookback->screen_count - 1);
    lookback->screens[0].was_recorded = true;
}
