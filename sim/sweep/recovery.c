#include "recovery.h"

#include "allocation.h"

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

static bool shows_notice(const struct device *device)
{
    char row[LCD_ROW_TEXT_SIZE];
    lcd_frame_row_text(&device_board(device)->frame, LCD_ROWS - 1, row);
    return strstr(row, "<EN>") != NULL;
}

static void append_settings(struct text_buffer *text, const struct announced *announced)
{
    for (int i = 0; i < announced->setting_count; i++) {
        text_append_format(text, "%s=%s\n", announced->settings[i].name,
                           announced->settings[i].value);
    }
}

static void append_screen(struct text_buffer *text, const struct device *device)
{
    const struct lcd_frame *frame = &device_board(device)->frame;
    text_append_bytes(text, frame->codes, sizeof frame->codes);
}

static void append_game(struct text_buffer *text, const struct announced *announced)
{
    const struct announced_game *game = &announced->game;
    text_append_format(text, "%s %d %d", announced->fen, announced->computer_plays[WHITE],
                       announced->computer_plays[BLACK]);
    text_append_bytes(text, &game->start.key, sizeof game->start.key);
    text_append_bytes(text, game->moves, (size_t)game->length * sizeof *game->moves);
    append_settings(text, announced);
}

// The clocks are only on the game screen. A computer that is to move would start on it.
static void describe_loaded_game(struct recovery *recovery, struct device *device)
{
    const struct announced *announced = device_announced(device);
    append_game(&recovery->game, announced);
    if (!announced->computer_plays[position_side(&announced->game.position)]) {
        device_tap(device, PAD_EN);
        append_screen(&recovery->game, device);
    }
}

void recovery_try(struct recovery *recovery, const struct board_setup *setup,
                  const struct flash_image *image)
{
    static const enum pad_key load_keys[] = {PAD_MENU, PAD_B2, PAD_A1};
    struct device *device = device_create(setup, image);
    await_ready(device);
    for (int notices = 0; notices < MOST_NOTICES && shows_notice(device); notices++) {
        tap(recovery, device, PAD_EN);
    }
    append_settings(&recovery->settings, device_announced(device));
    for (size_t i = 0; i < COUNT_OF(load_keys); i++) {
        tap(recovery, device, load_keys[i]);
    }
    device_read_state(device, &recovery->answer);
    append_screen(&recovery->game, device);
    if (strstr(recovery->answer.lcd[RECOVERY_ANSWER_ROW], "game loaded") != NULL) {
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
