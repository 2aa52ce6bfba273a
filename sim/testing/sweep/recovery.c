#include "recovery.h"

#include "profile.h"

#include <string.h>

#define LONGEST_WAIT MINUTE
#define MOST_NOTICES 4 // at power-on

static void await_ready(struct device *device)
{
    device_run_until_ready(device, device_now(device) + LONGEST_WAIT);
}

static void tap(struct recovery *recovery, struct device *device, enum pad_key key)
{
    text_append_format(&recovery->keys, "%s%s", recovery->keys.length > 0 ? " " : "",
                       pad_key_names[key]);
    device_tap(device, key);
    await_ready(device);
}

static void append_settings(struct text_buffer *text, const struct situation *situation)
{
    for (int i = 0; i < situation->setting_count; i++) {
        text_append_format(text, "%s=%s\n", situation->settings[i].name,
                           situation->settings[i].value);
    }
}

static void append_screen(struct text_buffer *text, const struct device *device)
{
    const struct lcd_frame *frame = &device_board(device)->frame;
    text_append_bytes(text, frame->codes, sizeof frame->codes);
}

static void append_game(struct text_buffer *text, const struct situation *situation)
{
    const struct followed_game *game = &situation->game;
    text_append_format(text, "%s %d %d", situation->fen, situation->computer_plays[WHITE],
                       situation->computer_plays[BLACK]);
    text_append_bytes(text, &game->start.key, sizeof game->start.key);
    text_append_bytes(text, game->moves, (size_t)game->length * sizeof *game->moves);
    append_settings(text, situation);
}

// The clocks are only on the game screen. A computer that is to move would start on it.
static void describe_loaded_game(struct recovery *recovery, struct device *device)
{
    const struct situation *situation = situation_of(device);
    append_game(&recovery->game, situation);
    if (!situation->computer_plays[position_side(&situation->game.position)]) {
        device_tap(device, PAD_EN);
        append_screen(&recovery->game, device);
    }
}

void recovery_try(struct recovery *recovery, const struct board_setup *setup,
                  const struct firmware *firmware)
{
    struct device *device = firmware_create_device(firmware, setup);
    const struct situation *situation = situation_of(device);
    await_ready(device);
    for (int notices = 0; notices < MOST_NOTICES && situation->screen == SCREEN_DIALOGUE;
         notices++) {
        tap(recovery, device, PAD_EN);
    }
    append_settings(&recovery->settings, situation);
    for (const char *path = situation->profile->paths.load; *path != '\0';) {
        tap(recovery, device, pad_key_take(&path));
    }
    device_read_state(device, &recovery->state);
    memcpy(recovery->answer, recovery->state.lcd[1], sizeof recovery->answer);
    append_screen(&recovery->game, device);
    if (situation->topic == TOPIC_GAME_LOADED) {
        describe_loaded_game(recovery, device);
    }
    if (device_failure(device) != NULL) {
        text_append(&recovery->game, device_failure(device));
    }
    device_destroy(device);
}

void recovery_free(struct recovery *recovery)
{
    text_free(&recovery->settings);
    text_free(&recovery->game);
    text_free(&recovery->keys);
}
