#include "lcd_profile.h"

#include "encoding.h"
#include "json_values.h"
#include "lcd_reader.h"
#include "lcd_typing.h"

#include <stdlib.h>
#include <string.h>

#define FORMAT_VERSION 1
#define WILDCARD '~' // the display has no such character
#define LONGEST_KEY_PAUSE_MS 150

static const char *const role_names[ROLE_COUNT] = {
    [ROLE_START] = "start",
    [ROLE_FACTORY_SETTINGS] = "factory_settings",
    [ROLE_BUSY] = "busy",
    [ROLE_GAME_STARTS] = "game_starts",
    [ROLE_NEW_GAME_HEADING] = "new_game_heading",
    [ROLE_NEW_POSITION_HEADING] = "new_position_heading",
    [ROLE_SEARCH] = "search",
    [ROLE_MATE_SEARCH] = "mate_search",
    [ROLE_MATE_LINE_FOLLOWS] = "mate_line_follows",
    [ROLE_NO_MOVES] = "no_moves",
    [ROLE_MORE_PAGES] = "more_pages",
    [ROLE_ENDING] = "ending",
    [ROLE_FLAG_FALLEN] = "flag_fallen",
    [ROLE_RESIGNS] = "resigns",
    [ROLE_RESIGNATION_ACCEPTED] = "resignation_accepted",
    [ROLE_ASKS_TO_TAKE_BACK] = "asks_to_take_back",
    [ROLE_ASKS_TO_PLAY_ON] = "asks_to_play_on",
    [ROLE_NEXT_GAME] = "next_game",
    [ROLE_EDITOR_PAGE] = "editor_page",
    [ROLE_EN_PASSANT_PAGE] = "en_passant_page",
    [ROLE_ASKS_SIDE] = "asks_side",
    [ROLE_ASKS_ALL_CASTLING] = "asks_all_castling",
    [ROLE_ASKS_CASTLING] = "asks_white_kingside",
    "asks_white_queenside",
    "asks_black_kingside",
    "asks_black_queenside",
    [ROLE_BLACK_MOVES] = "black_moves",
    [ROLE_MAY_CASTLE] = "white_kingside",
    "white_queenside",
    "black_kingside",
    "black_queenside",
    [ROLE_ASKS_TO_USE_POSITION] = "asks_to_use_position",
    [ROLE_POSITION_REFUSED] = "position_refused",
    [ROLE_LOADED] = "loaded",
    [ROLE_NO_SAVE] = "no_save",
    [ROLE_AUTOMATIC_SAVE] = "automatic_save",
    [ROLE_MANUAL_SAVE] = "manual_save",
    [ROLE_ASKS_TO_STORE] = "asks_to_store",
    [ROLE_RESTART] = "restart",
    [ROLE_FLAT_BATTERIES] = "flat_batteries",
    [ROLE_CRASH] = "crash",
};

_Static_assert(ROLE_COUNT <= 8 * sizeof(role_set), "a role is a bit");

// --- Patterns

// After a mismatch it is enough to let the last wildcard take one more byte.
static bool matches(const char *pattern, const char *text)
{
    const char *after_wildcard = NULL;
    const char *resumed = NULL;
    while (*text != '\0') {
        if (*pattern == WILDCARD) {
            after_wildcard = ++pattern;
            resumed = text;
        } else if (*pattern == *text) {
            pattern++;
            text++;
        } else if (after_wildcard != NULL) {
            pattern = after_wildcard;
            text = ++resumed;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, (char[]){WILDCARD, '\0'})] == '\0';
}

static bool any_matches(const cJSON *patterns, const char *text)
{
    if (cJSON_IsString(patterns)) {
        return matches(patterns->valuestring, text);
    }
    const cJSON *pattern = patterns != NULL ? patterns->child : NULL;
    while (pattern != NULL && !matches(pattern->valuestring, text)) {
        pattern = pattern->next;
    }
    return pattern != NULL;
}

role_set lcd_profile_roles(const struct lcd_profile *profile, const char *text)
{
    role_set roles = 0;
    for (enum lcd_role role = 0; role < ROLE_COUNT; role++) {
        roles |= (role_set)any_matches(profile->patterns[role], text) << role;
    }
    return roles;
}

const struct lcd_setting *lcd_profile_page(const struct lcd_profile *profile, const char *text)
{
    for (int i = 0; i < profile->setting_count; i++) {
        if (any_matches(profile->settings[i].page, text)) {
            return &profile->settings[i];
        }
    }
    return NULL;
}

const struct lcd_setting *lcd_profile_setting(const struct lcd_profile *profile, const char *name)
{
    for (int i = 0; i < profile->setting_count; i++) {
        if (strcmp(profile->settings[i].name, name) == 0) {
            return &profile->settings[i];
        }
    }
    return NULL;
}

// --- Reading the file's values

// The first `needed` members of the vocabulary have to be there.
static bool read_object(const struct json_reader *reader, const cJSON *node,
                        struct vocabulary known, size_t needed, const cJSON **found)
{
    if (!json_read_members(reader, node, known, found)) {
        return false;
    }
    for (size_t i = 0; i < needed; i++) {
        if (found[i] == NULL) {
            return JSON_REFUSE(reader, node, "\"%s\" is missing",
                               ((const char *const *)known.rows)[i]);
        }
    }
    return true;
}

static bool check_list(const struct json_reader *reader, const cJSON *node, int fewest, int most)
{
    if (!cJSON_IsArray(node)) {
        return json_refuse_type(reader, node, "a list");
    }
    int count = cJSON_GetArraySize(node);
    return (count >= fewest && count <= most) ||
           JSON_REFUSE(reader, node, "this list takes %d to %d items, not %d", fewest, most, count);
}

static bool check_texts(const struct json_reader *reader, const cJSON *node)
{
    enum {
        MOST_TEXTS = 64
    };
    const char *text;
    bool sound = check_list(reader, node, 1, MOST_TEXTS);
    for (const cJSON *item = node->child; sound && item != NULL; item = item->next) {
        sound = json_read_text(reader, item, &text);
    }
    return sound;
}

static bool check_patterns(const struct json_reader *reader, const cJSON *node)
{
    return node == NULL || cJSON_IsString(node) || check_texts(reader, node);
}

// A NULL node leaves `keys` as it is.
static bool read_keys(const struct json_reader *reader, const cJSON *node, const char **keys)
{
    if (node == NULL || !json_read_text(reader, node, keys)) {
        return node == NULL;
    }
    for (const char *rest = *keys; *rest != '\0';) {
        const char *word = rest;
        const char *name = pad_key_names[pad_key_take(&rest)];
        if (strcspn(word, " ") != strlen(name) || strncmp(word, name, strlen(name)) != 0) {
            return JSON_REFUSE(reader, node, "this takes key names, as in \"MENU B2 A1\"");
        }
    }
    return **keys != '\0' || JSON_REFUSE(reader, node, "this names no key");
}

static bool read_setting_name(const struct json_reader *reader, const cJSON *node,
                              const struct lcd_profile *profile, const char **name)
{
    return json_read_text(reader, node, name) &&
           (lcd_profile_setting(profile, *name) != NULL ||
            JSON_REFUSE(reader, node, "\"settings\" has no \"%s\"", *name));
}

// --- Reading the file's parts

static bool read_screens(const struct json_reader *reader, const cJSON *node,
                         struct lcd_profile *profile)
{
    bool sound = read_object(reader, node, VOCABULARY("role", role_names), 1, profile->patterns);
    for (enum lcd_role role = 0; sound && role < ROLE_COUNT; role++) {
        sound = check_patterns(reader, profile->patterns[role]);
    }
    return sound;
}

static bool read_menu(const struct json_reader *reader, const cJSON *node,
                      struct lcd_profile *profile)
{
    static const char *const names[ITEM_COUNT] = {"new_game", "load", "editor", "notation"};
    bool sound = read_object(reader, node, VOCABULARY("item", names), ITEM_COUNT, profile->paths);
    for (enum lcd_menu_item item = 0; sound && item < ITEM_COUNT; item++) {
        sound = check_texts(reader, profile->paths[item]);
    }
    return sound;
}

static bool read_settings(const struct json_reader *reader, const cJSON *node,
                          struct lcd_profile *profile)
{
    static const char *const names[] = {"name", "path", "page", "factory"};
    bool sound = check_list(reader, node, 1, LCD_MOST_SETTINGS);
    for (const cJSON *item = node->child; sound && item != NULL; item = item->next) {
        struct lcd_setting *setting = &profile->settings[profile->setting_count];
        const cJSON *found[COUNT_OF(names)];
        sound = read_object(reader, item, VOCABULARY("member", names), COUNT_OF(names), found) &&
                json_read_text(reader, found[0], &setting->name) &&
                check_texts(reader, setting->path = found[1]) &&
                check_patterns(reader, setting->page = found[2]) &&
                json_read_text(reader, found[3], &setting->factory);
        profile->setting_count += sound;
    }
    return sound;
}

// The menu's word alone, or with a label and a meaning.
static bool read_value(const struct json_reader *reader, const cJSON *node,
                       struct preference_value *value)
{
    static const char *const names[] = {"word", "label", "meaning"};
    if (cJSON_IsString(node)) {
        *value = (struct preference_value){node->valuestring, node->valuestring, ""};
        return true;
    }
    const cJSON *found[COUNT_OF(names)];
    return read_object(reader, node, VOCABULARY("member", names), COUNT_OF(names), found) &&
           json_read_text(reader, found[0], &value->word) &&
           json_read_text(reader, found[1], &value->label) &&
           json_read_text(reader, found[2], &value->meaning);
}

static bool read_preference(const struct json_reader *reader, const cJSON *node,
                            struct lcd_profile *profile, enum preference preference)
{
    static const char *const names[] = {"setting", "values"};
    struct preference_values *offer = &profile->preferences[preference];
    const cJSON *found[COUNT_OF(names)];
    bool is_sides = preference == PREFERENCE_SIDES;
    if (!read_object(reader, node, VOCABULARY("member", names), COUNT_OF(names), found) ||
        !read_setting_name(reader, found[0], profile, &offer->option) ||
        !check_list(reader, found[1], is_sides ? SIDES_COUNT : 1,
                    is_sides ? SIDES_COUNT : LCD_MOST_VALUES)) {
        return false;
    }
    offer->values = profile->values[preference];
    bool is_a_mode = preference == PREFERENCE_MOVE_TIME || preference == PREFERENCE_GAME_TIME ||
                     preference == PREFERENCE_MATE_DEPTH;
    offer->mode = is_a_mode ? offer->option : NULL;
    bool sound = true;
    for (const cJSON *item = found[1]->child; sound && item != NULL; item = item->next) {
        sound = read_value(reader, item, &profile->values[preference][offer->count++]);
    }
    return sound;
}

static bool read_preferences(const struct json_reader *reader, const cJSON *node,
                             struct lcd_profile *profile)
{
    // The time mode's name comes first, so that the members that are needed stand together.
    static const char *const names[1 + PREFERENCE_COUNT] = {
        "time_mode",
        [1 + PREFERENCE_SIDES] = "sides",
        [1 + PREFERENCE_STRENGTH] = "strength",
        [1 + PREFERENCE_MOVE_TIME] = "move_time",
        [1 + PREFERENCE_RATING] = "rating",
        [1 + PREFERENCE_GAME_TIME] = "game_time",
        [1 + PREFERENCE_INCREMENT] = "increment",
        [1 + PREFERENCE_BONUS] = "bonus",
        [1 + PREFERENCE_FACTOR] = "factor",
        [1 + PREFERENCE_MATE_DEPTH] = "mate_depth",
    };
    const cJSON *found[COUNT_OF(names)];
    bool sound =
        read_object(reader, node, VOCABULARY("member", names), 1 + PREFERENCE_RATING, found);
    for (enum preference preference = 0; sound && preference < PREFERENCE_COUNT; preference++) {
        sound = found[1 + preference] == NULL ||
                read_preference(reader, found[1 + preference], profile, preference);
    }
    return sound && read_setting_name(reader, found[0], profile, &profile->profile.mode_option);
}

static bool read_key_facts(const struct json_reader *reader, const cJSON *node,
                           struct lcd_profile *profile)
{
    static const char *const names[] = {
        "same_key_pause_ms", "editor", "time_mode", "sides", "load", "two_players", "after_undo"};
    struct key_paths *paths = &profile->profile.paths;
    const char **const keys[] = {&paths->editor, &paths->time_mode,   &paths->sides,
                                 &paths->load,   &paths->two_players, &profile->move_after_undo};
    const cJSON *found[COUNT_OF(names)];
    uint32_t pause_ms = 0;
    bool sound =
        read_object(reader, node, VOCABULARY("member", names), COUNT_OF(names) - 1, found) &&
        json_read_whole(reader, found[0], 0, LONGEST_KEY_PAUSE_MS, &pause_ms);
    for (size_t i = 0; sound && i < COUNT_OF(keys); i++) {
        sound = read_keys(reader, found[i + 1], keys[i]);
    }
    profile->profile.same_key_pause = pause_ms * MILLISECOND;
    return sound;
}

// It becomes part of a file's name.
static bool read_name(const struct json_reader *reader, const cJSON *node,
                      struct lcd_profile *profile)
{
    enum {
        LONGEST = 32
    };
    const char **name = &profile->profile.name;
    return json_read_text(reader, node, name) &&
           ((**name != '\0' && strlen(*name) <= LONGEST &&
             strspn(*name, "abcdefghijklmnopqrstuvwxyz0123456789-") == strlen(*name)) ||
            JSON_REFUSE(reader, node, "a name has 1 to %d small letters, digits and hyphens",
                        LONGEST));
}

static bool read_version(const struct json_reader *reader, const cJSON *node,
                         struct lcd_profile *profile)
{
    (void)profile;
    uint32_t version;
    return json_read_whole(reader, node, FORMAT_VERSION, FORMAT_VERSION, &version);
}

static bool read_profile(const struct json_reader *reader, struct lcd_profile *profile)
{
    static const char *const names[] = {"version",  "name",        "screens", "menu",
                                        "settings", "preferences", "keys",    "comment"};
    static bool (*const parts[])(const struct json_reader *, const cJSON *,
                                 struct lcd_profile *) = {
        read_version,  read_name,        read_screens,  read_menu,
        read_settings, read_preferences, read_key_facts};
    const cJSON *found[COUNT_OF(names)];
    bool sound = read_object(reader, profile->document.root, VOCABULARY("member", names),
                             COUNT_OF(parts), found);
    for (size_t i = 0; sound && i < COUNT_OF(parts); i++) {
        sound = parts[i](reader, found[i], profile);
    }
    return sound;
}

struct lcd_profile *lcd_profile_parse(const char *name, const void *bytes, size_t count,
                                      struct problem *problem)
{
    struct lcd_profile *profile = allocate_zeroed(1, sizeof *profile);
    profile->profile = (struct profile){
        .memory_size = sizeof(struct lcd_memory),
        .forget = lcd_reader_forget,
        .look = lcd_reader_look,
        .new_game = lcd_new_game,
        .ask_to_load = lcd_ask_to_load,
        .set_option = lcd_set_option,
        .enter_position = lcd_enter_position,
        .learn_game = lcd_learn_game,
        .learn_settings = lcd_learn_settings,
        .recover = lcd_recover,
        .preferences = profile->preferences,
        .screen_forms = &lcd_screen_forms,
        .drop_values = lcd_reader_drop_values,
        .describe_save = lcd_describe_save,
    };
    profile->document.name = name;
    text_append_bytes(&profile->document.text, bytes, count);
    if (encoding_decode(&profile->document.text, ENCODING_LATIN_1, problem) &&
        json_document_parse(&profile->document, problem) &&
        read_profile(&(struct json_reader){&profile->document, problem}, profile)) {
        return profile;
    }
    lcd_profile_free(profile);
    return NULL;
}

void lcd_profile_free(struct lcd_profile *profile)
{
    if (profile != NULL) {
        json_document_free(&profile->document);
    }
    free(profile);
}
