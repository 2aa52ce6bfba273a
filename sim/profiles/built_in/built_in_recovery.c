// Loads a save on our firmware. An image that no profile understands gets the same keys, and is
// judged by its screens alone.

#include "built_in.h"

#define LONGEST_WAIT MINUTE
#define MOST_NOTICES 4 // at power-on
#define ANSWER_ROW 1

static void await_ready(struct device *device)
{
    device_run_until_ready(device, device_now(device) + LONGEST_WAIT);
}

static void tap(struct recovery *recovery, struct device *device, enum pad_key key)
{
    recovery_add_key(recovery, key);
    device_tap(device, key);
    await_ready(device);
}

static void append_screen(struct text_buffer *text, const struct device *device)
{
    const struct lcd_frame *frame = &device_board(device)->frame;
    text_append_bytes(text, frame->codes, sizeof frame->codes);
}

// The clocks are only on the game screen. A computer that is to move would start on it.
static void describe_loaded_game(struct recovery *recovery, struct device *device)
{
    const struct situation *situation = situation_of(device);
    recovery_add_game(recovery, &situation->game, situation->computer_plays);
    recovery_add_settings(&recovery->game, &situation->settings);
    if (!situation->computer_plays[position_side(&situation->game.position)]) {
        device_tap(device, PAD_EN);
        append_screen(&recovery->game, device);
    }
}

void built_in_recover(struct device *device, struct recovery *recovery)
{
    const struct situation *situation = situation_of(device);
    await_ready(device);
    for (int notices = 0; notices < MOST_NOTICES && situation->screen == SCREEN_DIALOGUE;
         notices++) {
        tap(recovery, device, PAD_EN);
    }
    recovery_add_settings(&recovery->settings, &situation->settings);
    if (situation->screen == SCREEN_UNKNOWN) {
        append_screen(&recovery->game, device);
    }
    for (const char *path = built_in_profile.paths.load; *path != '\0';) {
        tap(recovery, device, pad_key_take(&path));
    }
    lcd_frame_row_text(&device_board(device)->frame, ANSWER_ROW, recovery->answer);
    append_screen(&recovery->game, device);
    if (situation->topic == TOPIC_GAME_LOADED) {
        describe_loaded_game(recovery, device);
    }
    if (device_failure(device) != NULL) {
        text_append(&recovery->game, device_failure(device));
    }
}
