// What each picture says about the settings and the save. A setting is known from the factory's
// values, or once its page has been seen.

#include "lcd_reader.h"

#include <string.h>

// In the last row. The original adds a mode's abbreviation, as in "game in: GMI".
struct named_setting lcd_settings_shown(const struct lcd_setting *setting,
                                        const struct lcd_screen *page)
{
    struct named_setting shown;
    situation_keep_text(shown.name, setting->name);
    situation_keep_text(shown.value, page->rows[LCD_ROWS - 1]);
    char *addition = strstr(shown.value, ": ");
    if (addition != NULL) {
        *addition = '\0';
    }
    return shown;
}

static void store_changes(const struct lcd_news *news)
{
    for (int i = 0; i < news->profile->setting_count; i++) {
        const char *name = news->profile->settings[i].name;
        if ((news->memory->changed_settings >> i & 1) != 0) {
            named_settings_put(&news->memory->lasting.stored, name,
                               situation_setting(news->situation, name));
        }
    }
    news->memory->changed_settings = 0;
}

// Where the sides are drawn by lot or unknown, the first move will tell.
void lcd_settings_set_sides(struct situation *situation)
{
    int sides = situation_choice(situation, PREFERENCE_SIDES);
    situation->computer_plays[WHITE] = sides == SIDES_COMPUTER_WHITE;
    situation->computer_plays[BLACK] = sides != SIDES_COMPUTER_WHITE && sides != SIDES_TWO_PLAYERS;
}

void lcd_settings_start_game(const struct lcd_news *news)
{
    store_changes(news);
    news->situation->settings = news->memory->lasting.stored;
    news->memory->has_own_settings = false;
    lcd_settings_set_sides(news->situation);
}

static void see_page(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    const struct lcd_setting *left = lcd_profile_page(news->profile, memory->screen.text);
    const struct lcd_setting *shown = lcd_profile_page(news->profile, news->screen->text);
    if (shown != NULL && left == NULL) {
        struct named_setting present = lcd_settings_shown(shown, news->screen);
        named_settings_put(&news->situation->settings, present.name, present.value);
        if (!memory->has_own_settings && memory->changed_settings == 0) {
            named_settings_put(&memory->lasting.stored, present.name, present.value);
        }
    } else if (left != NULL && news->screen->layout == LAYOUT_MENU && news->key == PAD_EN) {
        struct named_setting taken = lcd_settings_shown(left, &memory->screen);
        named_settings_put(&news->situation->settings, taken.name, taken.value);
        memory->changed_settings |= 1U << (left - news->profile->settings);
        if (situation_choice(news->situation, PREFERENCE_SIDES) == SIDES_TWO_PLAYERS &&
            strcmp(taken.name, news->profile->preferences[PREFERENCE_SIDES].option) == 0) {
            lcd_settings_set_sides(news->situation);
        }
    }
}

static void see_storing(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    if ((memory->roles & ROLE(ASKS_TO_STORE)) != 0) {
        if (news->key == PAD_EN) {
            memory->lasting.stored = news->situation->settings;
        }
        memory->has_own_settings = news->key != PAD_EN;
    }
    if (news->screen->layout == LAYOUT_GAME) {
        memory->changed_settings = 0;
    }
}

// A game on the clock can go over to time per move without the menu: after a fallen flag, for the
// editor, or after many undos. Then the second clock goes.
static void see_clocks(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    const struct lcd_screen *screen = news->screen;
    if (screen->layout == LAYOUT_GAME && screen->next_number != 0 &&
        (screen->ply_count > 0 || (news->roles & ROLE(NEW_POSITION_HEADING)) != 0)) {
        if (memory->had_two_clocks && !screen->has_two_clocks) {
            named_settings_put(&news->situation->settings, news->profile->profile.mode_option,
                               news->profile->preferences[PREFERENCE_MOVE_TIME].mode);
            memory->has_own_settings = true;
        }
        memory->had_two_clocks = screen->has_two_clocks;
    }
    memory->had_two_clocks &=
        memory->changed_settings == 0 && (news->roles & (ROLE(GAME_STARTS) | ROLE(LOADED))) == 0;
}

static void see_save(const struct lcd_news *news)
{
    static const role_set saves[SAVED_GAME_COUNT] = {
        [SAVED_NOTHING] = ROLE(NO_SAVE),
        [SAVED_AUTOMATICALLY] = ROLE(AUTOMATIC_SAVE),
        [SAVED_MANUALLY] = ROLE(MANUAL_SAVE),
    };
    for (enum saved_game save = 0; save < SAVED_GAME_COUNT; save++) {
        if ((news->roles & saves[save]) != 0) {
            news->memory->lasting.save = save;
        }
    }
    if ((news->roles & ROLE(LOADED)) != 0) {
        news->situation->settings.count = 0;
        news->memory->changed_settings = 0;
        news->memory->has_own_settings = true;
    }
}

void lcd_settings_see(const struct lcd_news *news)
{
    if ((news->roles & ROLE(FACTORY_SETTINGS)) != 0) {
        for (int i = 0; i < news->profile->setting_count; i++) {
            const struct lcd_setting *setting = &news->profile->settings[i];
            named_settings_put(&news->memory->lasting.stored, setting->name, setting->factory);
        }
    }
    if (news->memory->screen.text[0] == '\0' || (news->roles & ROLE(FACTORY_SETTINGS)) != 0) {
        lcd_settings_start_game(news);
    }
    see_page(news);
    see_clocks(news);
    see_storing(news);
    see_save(news);
}
