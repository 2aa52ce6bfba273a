#include "turns.h"

#include "dialogue.h"
#include "game_clock.h"
#include "game_over.h"
#include "game_screen.h"
#include "menu.h"
#include "viewer.h"

#define FULL_MOVE 2

static void enter_move(struct session *session)
{
    chess_move move = move_entry_move(&session->entry, &session->game.position);
    session->entry.count = 0;
    console_signal(&session->console, move != NO_MOVE ? SIGNAL_ACCEPTED : SIGNAL_REFUSED);
    if (move != NO_MOVE) {
        session_play(session, move, game_notifier(&session->game));
    }
}

static void clear_entry(struct session *session)
{
    session->entry.count = 0;
}

static void jump(struct session *session, int32_t plies)
{
    if (!session_seek(session, session->game.ply + plies)) {
        console_signal(&session->console, SIGNAL_REFUSED);
    }
}

static void undo(struct session *session)
{
    jump(session, -FULL_MOVE);
}

static void redo(struct session *session)
{
    jump(session, FULL_MOVE);
}

static void give_side_to_computer(struct session *session)
{
    struct game *game = &session->game;
    // The clocks were set for the old sides, and cannot be swapped fairly.
    if (settings_have_clocks(&game->settings)) {
        if (!dialogue_ask(&session->console, "switch to", "time per move?")) {
            return;
        }
        game->settings.values[SETTING_MODE] = MODE_TIME_PER_MOVE;
    }
    session_hand_over(session);
}

static void go(struct session *session)
{
    enum mode mode = settings_mode(&session->game.settings);
    if (mode == MODE_ANALYSIS) {
        analysis_turn(session);
    } else if (mode == MODE_MATE_IN) {
        mate_search(session);
    } else {
        give_side_to_computer(session);
    }
}

static void show_last_search(struct session *session)
{
    search_screen_show_last(&session->console, &session->last_search);
}

static void show_position(struct session *session)
{
    viewer_position(&session->console, &session->game.position);
}

static void (*const key_actions[KEY_NONE])(struct session *session) = {
    [KEY_MENU] = menu_run,     [KEY_INFO] = show_last_search,
    [KEY_POS] = show_position, [KEY_GO] = go,
    [KEY_LEFT] = undo,         [KEY_RIGHT] = redo,
    [KEY_CL] = clear_entry,    [KEY_EN] = enter_move,
};

static uint32_t wanted_keys(const struct move_entry *entry)
{
    uint32_t keys = (KEYS_MATRIX & ~KEYS_SQUARE) | move_entry_wanted_keys(entry);
    return move_entry_is_complete(entry) ? keys : keys & ~KEYS(EN);
}

// Shows the game screen until a key comes, or something else needs a new look: KEY_NONE.
static enum key show_and_wait(struct session *session)
{
    struct console *console = &session->console;
    const struct game *game = &session->game;
    bool weak = console->drivers.battery.weak;
    uint32_t seconds = game_screen_seconds(game);
    struct screen screen;
    game_screen_draw(&screen, game, weak);
    game_screen_add_entry(&screen, game, &session->entry);
    console_show(console, &screen, SCREEN_GAME, "");

    for (;;) {
        enum key key = console_take_key(console, wanted_keys(&session->entry));
        session_tick_clock(session);
        if (key != KEY_NONE || game_screen_seconds(game) != seconds ||
            console->drivers.battery.weak != weak) {
            return key;
        }
        drivers_sleep(&console->drivers);
    }
}

void user_turn(struct session *session)
{
    session->user_has_had_a_turn = true;
    for (;;) {
        session_tell_battery_news(session);
        enum key key = show_and_wait(session);
        if (game_clock_has_run_out(&session->game)) {
            game_over_on_time(session);
            return;
        }
        if (key <= KEY_H8) {
            move_entry_add(&session->entry, key);
        } else if (key != KEY_NONE) {
            key_actions[key](session);
            return;
        }
    }
}
