#include "viewer.h"

#include "move_text.h"
#include "position_pages.h"

#include <stddef.h>

enum key viewer_show_page(struct console *console, const struct screen *page, const char *name,
                          uint32_t more_keys)
{
    console_show(console, page, SCREEN_VIEWER, name);
    console_light(console, BACKLIGHT_LONG_MS);
    return console_wait_key(console, VIEWER_CLOSING_KEYS | more_keys);
}

enum key viewer_position(struct console *console, const struct position *position)
{
    enum key key = KEY_POS;
    for (int32_t page = 0; key == KEY_POS; page = (page + 1) % POSITION_PAGES) {
        struct screen screen;
        position_page_draw(&screen, position, page);
        key = viewer_show_page(console, &screen, "position", KEYS(POS));
    }
    return key;
}

// Some plies of a game, from ply `first` on. They are the game's own unless `moves` is given.
struct notation {
    const struct game *game;
    int32_t first;
    int32_t count;
    const chess_move *moves;
};

static struct played_move describe(const struct notation *notation, int32_t index)
{
    if (notation->moves == NULL) {
        return notation->game->plies[notation->first + index].played;
    }
    struct position position = notation->game->position;
    for (int32_t before = 0; before < index; before++) {
        position_play(&position, notation->moves[before]);
    }
    return played_move_make(&position, notation->moves[index]);
}

static void draw_notation(struct screen *screen, const struct notation *notation, int32_t top)
{
    screen_clear(screen);
    if (notation->count == 0) {
        screen_write(screen, 0, 0, "no moves");
    }
    for (int32_t row = 0; row < SCREEN_ROWS && top + row < notation->count; row++) {
        struct played_move played = describe(notation, top + row);
        int32_t move_number = game_move_number(notation->game, notation->first + top + row);
        struct line text = move_text_row(move_number, &played);
        screen_write(screen, row, 0, text.text);
    }
}

static enum key view_notation(struct console *console, const struct notation *notation)
{
    int32_t top = 0;
    for (;;) {
        struct screen screen;
        draw_notation(&screen, notation, top);
        uint32_t turning_keys =
            (top > 0 ? KEYS(LEFT) : 0) | (top + SCREEN_ROWS < notation->count ? KEYS(RIGHT) : 0);
        enum key key = viewer_show_page(console, &screen, "notation", turning_keys);
        if (key != KEY_LEFT && key != KEY_RIGHT) {
            return key;
        }
        top += key == KEY_RIGHT ? SCREEN_ROWS : -SCREEN_ROWS;
    }
}

enum key viewer_game(struct console *console, const struct game *game)
{
    return view_notation(console, &(struct notation){game, 0, game->ply, NULL});
}

enum key viewer_continuation(struct console *console, const struct game *game,
                             const chess_move *moves, int32_t count)
{
    return view_notation(console, &(struct notation){game, game->ply, count, moves});
}
