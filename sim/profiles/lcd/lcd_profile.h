// The profile of a firmware that tells nothing but what it shows, such as the original. Its words
// come from a data file (docs/profiles.md), so that another version needs no other code.
//
//   lcd_profile.c   the data file
//   lcd_forms.c     the parts of a picture that vary, for replaying a recording
//   lcd_reader.c    what each new picture and key means; lcd_reader.h lists its helpers
//   lcd_typing.c    menus and the editor
//   lcd_learning.c  paging through the viewers and the settings
//   lcd_saves.c     asking a twin about the save
#pragma once

#include "json_document.h"
#include "reader.h"

#define LCD_PROFILE_BYTE_LIMIT (1 << 20)
#define LCD_MOST_SETTINGS SITUATION_MAX_SETTINGS
#define LCD_MOST_VALUES 8

// What a screen can mean. One screen may have several roles.
enum lcd_role {
    ROLE_START,
    ROLE_FACTORY_SETTINGS,
    ROLE_BUSY,
    ROLE_GAME_STARTS,
    ROLE_NEW_GAME_HEADING,
    ROLE_NEW_POSITION_HEADING,
    ROLE_SEARCH,
    ROLE_MATE_SEARCH,
    ROLE_MATE_LINE_FOLLOWS,
    ROLE_NO_MOVES,
    ROLE_MORE_PAGES,

    ROLE_ENDING,
    ROLE_FLAG_FALLEN,
    ROLE_RESIGNS,
    ROLE_RESIGNATION_ACCEPTED,
    ROLE_ASKS_TO_TAKE_BACK,
    ROLE_ASKS_TO_PLAY_ON,
    ROLE_NEXT_GAME,

    ROLE_EDITOR_PAGE,
    ROLE_EN_PASSANT_PAGE,
    ROLE_ASKS_SIDE,
    ROLE_ASKS_ALL_CASTLING,
    ROLE_ASKS_CASTLING, // four, in the order of enum castling_right
    ROLE_BLACK_MOVES = ROLE_ASKS_CASTLING + 4,
    ROLE_MAY_CASTLE, // four again
    ROLE_ASKS_TO_USE_POSITION = ROLE_MAY_CASTLE + 4,
    ROLE_POSITION_REFUSED,

    ROLE_LOADED,
    ROLE_NO_SAVE,
    ROLE_AUTOMATIC_SAVE,
    ROLE_MANUAL_SAVE,
    ROLE_ASKS_TO_STORE,
    ROLE_RESTART,
    ROLE_FLAT_BATTERIES,
    ROLE_CRASH,
    ROLE_COUNT
};

typedef uint64_t role_set;

#define ROLE(name) ((role_set)1 << (ROLE_##name))

enum lcd_menu_item {
    ITEM_NEW_GAME,
    ITEM_LOAD,
    ITEM_EDITOR,
    ITEM_NOTATION,
    ITEM_COUNT
};

struct lcd_setting {
    const char *name;
    const cJSON *path; // the words of the items that lead to its page
    const cJSON *page; // patterns
    const char *factory;
};

struct lcd_profile {
    struct profile profile;
    struct json_document document; // which all below points into

    const cJSON *patterns[ROLE_COUNT]; // a text, a list of them, or NULL
    const cJSON *paths[ITEM_COUNT];
    struct lcd_setting settings[LCD_MOST_SETTINGS];
    int setting_count;
    const char *move_after_undo; // NULL, or keys to type between an undo and a load or the editor

    struct preference_values preferences[PREFERENCE_COUNT];
    struct preference_value values[PREFERENCE_COUNT][LCD_MOST_VALUES];
};

extern const struct screen_forms lcd_screen_forms;

// From a data file's bytes. `name` is for messages, and must last. NULL on failure.
struct lcd_profile *lcd_profile_parse(const char *name, const void *bytes, size_t count,
                                      struct problem *problem);
void lcd_profile_free(struct lcd_profile *profile);

static inline const struct lcd_profile *lcd_profile_of(const struct situation *situation)
{
    return (const struct lcd_profile *)situation->profile;
}

// `text` is that of a struct lcd_screen. When a key closes the screen, it has " [KEY]" added.
role_set lcd_profile_roles(const struct lcd_profile *profile, const char *text);

// The setting whose page this is, or whose name this is. NULL if there is none.
const struct lcd_setting *lcd_profile_page(const struct lcd_profile *profile, const char *text);
const struct lcd_setting *lcd_profile_setting(const struct lcd_profile *profile, const char *name);
