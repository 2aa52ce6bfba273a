// The option pages, what a choice on them sets off, and storing the choices.

#include "menu_visit.h"

#include "dialogue.h"
#include "game_clock.h"
#include "hal.h"
#include "overclock.h"

#define VALUE_ROW 3

static bool is_detail(enum setting setting)
{
    return setting >= SETTING_TIME_PER_MOVE && setting <= SETTING_MATE_IN;
}

// Row 2, for the pages whose name and value do not say it all.
static struct line explanation(const struct settings *settings, enum setting setting)
{
    struct line line = {0};
    if (is_detail(setting)) {
        line_add(&line, setting_infos[setting].name);
    } else if (setting == SETTING_COLOUR) {
        line_add(&line, "the computer plays");
    } else if (setting == SETTING_TURBO) {
        line_add_number(&line, settings_amount(settings, setting), 0);
        line_add(&line, " MHz");
    } else if (setting == SETTING_RATING) {
        line_add(&line, "the computer's Elo");
    } else if (setting == SETTING_BLUR && settings_amount(settings, SETTING_RATING) != 0) {
        line_add(&line, "unused with a rating");
    }
    return line;
}

static enum key show_and_wait(struct console *console, const struct settings *settings,
                              enum setting setting)
{
    const char *name = setting_infos[setting].name;
    struct line explained = explanation(settings, setting);
    struct screen screen;
    screen_clear(&screen);
    screen_write(&screen, 0, 0, is_detail(setting) ? "details" : name);
    screen_write(&screen, 1, 0, explained.text);
    screen_write(&screen, VALUE_ROW, 0, settings_text(settings, setting));
    if (setting_infos[setting].count > 1) {
        screen_write_right(&screen, VALUE_ROW - 1, TEXT_LEFT_ARROW " " TEXT_RIGHT_ARROW);
    }
    struct line announced = {0};
    line_add(&announced, name);
    line_add_char(&announced, '=');
    line_add(&announced, settings_text(settings, setting));
    console_show(console, &screen, SCREEN_OPTION, announced.text);
    hal_lcd_contrast(settings_amount(settings, SETTING_DISP));
    return console_wait_key(console, KEYS(LEFT) | KEYS(RIGHT) | KEYS(EN) | KEYS(CL) | KEYS(MENU));
}

static void step(struct settings *settings, enum setting setting, int32_t direction)
{
    int32_t count = setting_infos[setting].count;
    int32_t next = settings->values[setting] + direction;
    // Contrast does not wrap: going from full to none would blank the display unawares.
    if (setting != SETTING_DISP || (next >= 0 && next < count)) {
        settings->values[setting] = (uint8_t)((next + count) % count);
    }
}

// Whether going to these settings enters or changes game-in or tournament.
static bool changes_time_control(const struct settings *from, const struct settings *to)
{
    enum setting details = settings_details(to);
    return settings_have_clocks(to) && (settings_mode(from) != settings_mode(to) ||
                                        from->values[details] != to->values[details]);
}

// Early in a game, the clocks follow the boni and the sides. Time already used stays used.
static void refit_clocks(struct game *game)
{
    if (settings_have_clocks(&game->settings) && game_clock_may_be_set(game)) {
        uint32_t elapsed_ms = game->turn_elapsed_ms;
        game_clock_set_up(game);
        game_clock_tick(game, elapsed_ms);
    }
}

static void keep(struct menu_visit *visit, const struct settings *trial, enum setting setting)
{
    struct session *session = visit->session;
    struct game *game = &session->game;
    bool new_time_control = changes_time_control(&game->settings, trial);
    if (new_time_control && !game_clock_may_be_set(game)) {
        console_signal(&session->console, SIGNAL_REFUSED);
        dialogue_tell(&session->console, "only at the start", "of a game");
        return;
    }
    game->settings = *trial;
    if (setting == SETTING_COLOUR && trial->values[setting] == COMPUTER_NONE) {
        game->computer = COMPUTER_NONE;
    }
    if (new_time_control) {
        game_clock_set_up(game);
    } else {
        refit_clocks(game);
    }
    if (setting == SETTING_TURBO) {
        overclock_check(session);
    }
    visit->chosen.values[setting] = game->settings.values[setting];
}

enum menu_outcome menu_option_page(struct menu_visit *visit, enum setting setting)
{
    struct session *session = visit->session;
    struct settings trial = session->game.settings;
    enum key key = show_and_wait(&session->console, &trial, setting);
    while (key == KEY_LEFT || key == KEY_RIGHT) {
        step(&trial, setting, key == KEY_RIGHT ? 1 : -1);
        key = show_and_wait(&session->console, &trial, setting);
    }
    if (key == KEY_EN) {
        keep(visit, &trial, setting);
    }
    session_update(session);
    return key == KEY_MENU ? MENU_LEAVE : MENU_STAY;
}

enum menu_outcome menu_details_page(struct menu_visit *visit)
{
    return menu_option_page(visit, settings_details(&visit->session->game.settings));
}

void menu_offer_to_store(struct menu_visit *visit)
{
    struct session *session = visit->session;
    struct settings stored = session->storage.settings;
    bool changed = false;
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        if (visit->chosen.values[setting] != visit->before.values[setting]) {
            stored.values[setting] = visit->chosen.values[setting];
            changed = true;
        }
    }
    visit->before = visit->chosen;
    if (changed && dialogue_ask(&session->console, "keep the new", "settings?")) {
        storage_store_settings(&session->storage, &stored);
        session_update(session);
    }
}
