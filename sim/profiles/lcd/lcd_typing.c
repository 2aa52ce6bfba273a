// Works the menus and the editor by what their screens say, never by a remembered key.

#include "lcd_typing.h"

#include <string.h>

#define MOST_VALUES 16    // of one setting
#define MOST_QUESTIONS 16 // at the editor's end

static const struct lcd_profile *profile_at(const struct typist *typist)
{
    return lcd_profile_of(situation_of(typist->device));
}

bool lcd_open(const struct typist *typist, const cJSON *path)
{
    if (!typist_tap(typist, PAD_MENU)) {
        return false;
    }
    for (const cJSON *words = path->child; words != NULL; words = words->next) {
        int item = lcd_screen_find_item(&lcd_memory_at(typist)->screen, words->valuestring);
        if (item < 0) {
            problem_set(typist->problem, "the device's menu has no \"%s\" where it shows \"%s\"",
                        words->valuestring, situation_of(typist->device)->screen_name);
            return typist_give_up(typist);
        }
        if (!typist_tap(typist, (enum pad_key)(PAD_A1 + item))) {
            return false;
        }
    }
    return true;
}

static bool clear_entry(const struct typist *typist)
{
    return !lcd_memory_at(typist)->screen.has_entry || typist_tap(typist, PAD_CL);
}

static bool prepare_to_replace_game(const struct typist *typist)
{
    const char *keys = situation_of(typist->device)->precaution;
    return clear_entry(typist) && (keys == NULL || typist_type(typist, keys));
}

// Opens an item that asks before it acts, and agrees.
static bool open_and_agree(const struct typist *typist, enum lcd_menu_item item)
{
    if (!lcd_open(typist, profile_at(typist)->paths[item])) {
        return false;
    }
    return typist_expect(typist, SCREEN_DIALOGUE, "") ? typist_tap(typist, PAD_EN)
                                                      : typist_give_up(typist);
}

bool lcd_new_game(const struct typist *typist)
{
    return open_and_agree(typist, ITEM_NEW_GAME);
}

bool lcd_ask_to_load(const struct typist *typist)
{
    return prepare_to_replace_game(typist) &&
           lcd_open(typist, profile_at(typist)->paths[ITEM_LOAD]);
}

// --- Settings

// Some settings go round, and others stop at their ends.
static bool turn_to_value(const struct typist *typist, const struct lcd_setting *setting,
                          const char *value)
{
    const struct lcd_screen *screen = &lcd_memory_at(typist)->screen;
    enum pad_key key = PAD_RIGHT;
    for (int taps = 0; taps < 2 * MOST_VALUES; taps++) {
        struct named_setting before = lcd_settings_shown(setting, screen);
        if (strcmp(before.value, value) == 0) {
            return true;
        }
        if (!typist_tap(typist, key)) {
            return false;
        }
        key = strcmp(before.value, lcd_settings_shown(setting, screen).value) == 0 ? PAD_LEFT : key;
    }
    return FAIL(typist->problem, "'%s' is no value of %s", value, setting->name);
}

static bool expect_page(const struct typist *typist, const struct lcd_setting *setting)
{
    const struct lcd_setting *shown =
        lcd_profile_page(profile_at(typist), lcd_memory_at(typist)->screen.text);
    if (shown == NULL) {
        return typist_expect(typist, SCREEN_OPTION, "");
    }
    return shown == setting ||
           FAIL(typist->problem, "the time mode is %s, not %s", shown->name, setting->name);
}

bool lcd_set_option(const struct typist *typist, const char *name, const char *value, bool store)
{
    const struct lcd_setting *setting = lcd_profile_setting(profile_at(typist), name);
    if (setting == NULL) {
        return FAIL(typist->problem, "the device has no option '%s'", name);
    }
    if (!lcd_open(typist, setting->path)) {
        return false;
    }
    if (!expect_page(typist, setting) || !turn_to_value(typist, setting, value)) {
        return typist_give_up(typist);
    }
    return typist_take_value(typist, store);
}

// --- The editor

static bool answer_question(const struct typist *typist, const struct position *position)
{
    role_set roles = lcd_memory_at(typist)->roles;
    unsigned asked_rights = (unsigned)(roles >> ROLE_ASKS_CASTLING) & CASTLING_ALL;
    if ((roles & ROLE(POSITION_REFUSED)) != 0) {
        problem_set(typist->problem, "the device refuses the position: \"%s\"",
                    situation_of(typist->device)->screen_name);
        return typist_give_up(typist);
    }
    if ((roles & ROLE(EN_PASSANT_PAGE)) != 0) {
        return typist_fill_en_passant_page(typist, position);
    }
    bool declines = (roles & (ROLE(ASKS_ALL_CASTLING) | ROLE(ASKS_TO_STORE))) != 0 ||
                    ((roles & ROLE(ASKS_SIDE)) != 0 && position_side(position) == BLACK) ||
                    (asked_rights & ~(unsigned)position->castling) != 0;
    return typist_tap(typist, declines ? PAD_CL : PAD_EN);
}

static bool has_left_editor(const struct typist *typist)
{
    const struct lcd_memory *memory = lcd_memory_at(typist);
    return memory->screen.layout == LAYOUT_GAME || (memory->roles & ROLE(ENDING)) != 0;
}

bool lcd_enter_position(const struct typist *typist, const struct position *position)
{
    if (!prepare_to_replace_game(typist) || !open_and_agree(typist, ITEM_EDITOR)) {
        return false;
    }
    if (!typist_expect(typist, SCREEN_EDITOR, "") || !typist_fill_piece_pages(typist, position) ||
        !typist_expect(typist, SCREEN_DIALOGUE, "")) {
        return typist_give_up(typist);
    }
    for (int questions = 0; questions < MOST_QUESTIONS && !has_left_editor(typist); questions++) {
        if (!answer_question(typist, position)) {
            return false;
        }
    }
    const struct situation *situation = situation_of(typist->device);
    if (has_left_editor(typist) && situation->has_game &&
        situation->game.start.key == position->key) {
        return true;
    }
    problem_set(typist->problem, "the device's editor did not take that position");
    return typist_give_up(typist);
}
