#include "game_screen.h"

#include "game_clock.h"
#include "move_text.h"

#define INPUT_ROW 3
#define MOVE_COLUMN 5
#define NOTIFIER_COLUMN 14

static const char *const notifier_texts[NOTIFIER_COUNT] = {
    [NOTIFIER_NONE] = "",      [NOTIFIER_BOOK] = "b",    [NOTIFIER_BETTER] = "+",
    [NOTIFIER_WINNING] = "++", [NOTIFIER_MATING] = "+m", [NOTIFIER_WORSE] = "-",
    [NOTIFIER_LOSING] = "--",  [NOTIFIER_MATED] = "-m",
};

void game_screen_draw(struct screen *screen, const struct game *game, bool weak_batteries)
{
    screen_clear(screen);
    for (int32_t row = 0; row < INPUT_ROW; row++) {
        int32_t ply = game->ply - INPUT_ROW + row;
        if (ply >= 0) {
            struct line text = move_text_row(game_move_number(game, ply), &game->plies[ply].played);
            screen_write(screen, row, 0, text.text);
        } else if (row == 0) {
            screen_write(screen, row, 0, game->edited ? "new pos." : "new game");
        }
    }
    screen_write(screen, 0, NOTIFIER_COLUMN, notifier_texts[game_notifier(game)]);
    screen_write_right(screen, 0, weak_batteries ? "BAT" : "");
}

static uint32_t remaining_seconds(const struct game *game, enum colour colour)
{
    return game_clock_seconds(game_clock_remaining_ms(game, colour));
}

uint32_t game_screen_seconds(const struct game *game)
{
    if (settings_have_clocks(&game->settings)) {
        return remaining_seconds(game, position_side(&game->position));
    }
    return game->turn_elapsed_ms / 1000;
}

static void draw_clock(struct screen *screen, int32_t row, uint32_t seconds)
{
    struct line clock = {0};
    line_add_clock(&clock, seconds);
    screen_write_right(screen, row, clock.text);
}

// Returns the column after the text.
static int32_t draw_input_row(struct screen *screen, const struct game *game, const char *text,
                              uint32_t seconds)
{
    if (settings_have_clocks(&game->settings)) {
        enum colour waiting = colour_other(position_side(&game->position));
        draw_clock(screen, INPUT_ROW - 1, remaining_seconds(game, waiting));
    }
    draw_clock(screen, INPUT_ROW, seconds);

    struct line row = {0};
    move_text_add_number(&row, game_move_number(game, game->ply));
    line_add(&row, text);
    return screen_write(screen, INPUT_ROW, 0, row.text);
}

void game_screen_add_entry(struct screen *screen, const struct game *game,
                           const struct move_entry *entry)
{
    struct line typed = {0};
    move_entry_add_text(&typed, entry);
    int32_t column = draw_input_row(screen, game, typed.text, game_screen_seconds(game));
    if (move_entry_wanted_keys(entry) != 0) {
        screen_place_cursor(screen, INPUT_ROW, column);
    }
}

void game_screen_add_activity(struct screen *screen, const struct game *game, const char *text,
                              uint32_t seconds)
{
    draw_input_row(screen, game, text, seconds);
}

void game_screen_add_prompt(struct screen *screen, const char *text)
{
    screen_write(screen, INPUT_ROW, MOVE_COLUMN, text);
}
