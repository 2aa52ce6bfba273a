#include "menu.h"

#include "menu_visit.h"

#include <string.h>

#define ITEM_ROWS (SCREEN_ROWS - 1)
#define MOST_ITEMS (2 * ITEM_ROWS)
#define MOST_LEVELS 3
#define LETTER_WIDTH 3 // "a: "

// An item opens a submenu, or calls an action, or else shows the page of its setting.
struct menu_item {
    const char *label;
    const struct menu *submenu;
    enum menu_outcome (*action)(struct menu_visit *visit);
    enum setting setting;
};

struct menu {
    const char *title;
    struct menu_item items[MOST_ITEMS];
    const struct menu_item *unlisted; // NULL, or one more: it has the next key, but no room to show
};

// A menu holds six items: two columns of three under its title. To the compiler a seventh is only
// worth a warning, and it would vanish from the screen, so this makes it an error.
#define DEFINE_MENU(name, title, ...) DEFINE_MENU_WITH(NULL, name, title, __VA_ARGS__)
#define DEFINE_MENU_WITH(unlisted, name, title, ...)                                               \
    _Static_assert(sizeof((struct menu_item[]){__VA_ARGS__}) <=                                    \
                       sizeof(struct menu_item[MOST_ITEMS]),                                       \
                   title " has too many items");                                                   \
    static const struct menu name = {title, {__VA_ARGS__}, unlisted}

// clang-format off
DEFINE_MENU(file_menu, "file menu",
    {"load", .action = menu_load},
    {"save", .action = menu_save},
    {"erase", .action = menu_erase},
    {"book", .setting = SETTING_BOOK},
    {"reset", .action = menu_reset});

DEFINE_MENU(position_menu, "position menu",
    {"view position", .action = menu_view_position},
    {"enter position", .action = menu_enter_position},
    {"view notation", .action = menu_view_notation});

DEFINE_MENU(boni_menu, "boni menu",
    {"Fischer delay", .setting = SETTING_FISCHER_DELAY},
    {"player bonus", .setting = SETTING_PLAYER_BONUS},
    {"player factor", .setting = SETTING_PLAYER_FACTOR});

DEFINE_MENU(time_menu, "time menu",
    {"mode", .setting = SETTING_MODE},
    {"details", .action = menu_details_page},
    {"soft TPM", .setting = SETTING_SOFT_TPM},
    {"boni", .submenu = &boni_menu});

static const struct menu_item rating_item = {.setting = SETTING_RATING};

DEFINE_MENU_WITH(&rating_item, misc_menu, "misc menu",
    {"colour", .setting = SETTING_COLOUR},
    {"blur", .setting = SETTING_BLUR},
    {"turbo", .setting = SETTING_TURBO},
    {"disp", .setting = SETTING_DISP},
    {"light", .setting = SETTING_LIGHT},
    {"beep", .setting = SETTING_BEEP});

DEFINE_MENU(main_menu, "main menu",
    {"new game", .action = menu_new_game},
    {"file", .submenu = &file_menu},
    {"position", .submenu = &position_menu},
    {"time", .submenu = &time_menu},
    {"misc", .submenu = &misc_menu},
    {"info", .action = menu_credits});
// clang-format on

static int32_t item_count(const struct menu *menu)
{
    int32_t count = 0;
    while (count < MOST_ITEMS && menu->items[count].label != NULL) {
        count++;
    }
    return count;
}

// As far to the right as its longest label allows.
static int32_t second_column(const struct menu *menu)
{
    int32_t widest = 0;
    for (int32_t i = ITEM_ROWS; i < item_count(menu); i++) {
        int32_t width = screen_text_width(menu->items[i].label);
        widest = width > widest ? width : widest;
    }
    return SCREEN_COLUMNS - LETTER_WIDTH - widest;
}

static enum key show_and_wait(struct console *console, const struct menu *menu)
{
    struct screen screen;
    screen_clear(&screen);
    screen_write(&screen, 0, 0, menu->title);
    for (int32_t i = 0; i < item_count(menu); i++) {
        struct line item = {0};
        line_add_char(&item, (char)('a' + i));
        line_add(&item, ": ");
        line_add(&item, menu->items[i].label);
        screen_write(&screen, 1 + i % ITEM_ROWS, i < ITEM_ROWS ? 0 : second_column(menu),
                     item.text);
    }
    console_show(console, &screen, SCREEN_MENU, menu->title);
    int32_t key_count = item_count(menu) + (menu->unlisted != NULL);
    return console_wait_key(console, KEYS_BEFORE(key_count) | KEYS(EN) | KEYS(CL) | KEYS(MENU));
}

// NULL if the key is no item's.
static const struct menu_item *item_for(const struct menu *menu, enum key key)
{
    int32_t count = item_count(menu);
    if ((int32_t)key < count) {
        return &menu->items[key];
    }
    return (int32_t)key == count ? menu->unlisted : NULL;
}

static enum menu_outcome choose(struct menu_visit *visit, const struct menu_item *item)
{
    return item->action != NULL ? item->action(visit) : menu_option_page(visit, item->setting);
}

static void browse(struct menu_visit *visit)
{
    const struct menu *path[MOST_LEVELS] = {&main_menu};
    int32_t level = 0;
    while (level >= 0) {
        const struct menu *menu = path[level];
        enum key key = show_and_wait(&visit->session->console, menu);
        const struct menu_item *item = item_for(menu, key);
        if (key == KEY_EN || key == KEY_CL) {
            level--;
        } else if (item != NULL && item->submenu != NULL) {
            path[++level] = item->submenu;
        } else if (item == NULL || choose(visit, item) == MENU_LEAVE) {
            return;
        }
    }
}

void menu_run(struct session *session)
{
    struct menu_visit visit = {session, session->game.settings, session->game.settings};
    browse(&visit);
    // Before the question: the game's own settings have changed, whatever the answer.
    if (session->game_is_saved && memcmp(&visit.before, &visit.chosen, sizeof visit.before) != 0) {
        session_auto_save(session);
    }
    menu_offer_to_store(&visit);
}
