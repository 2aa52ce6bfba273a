// The menu items that do something at once.

#include "menu_visit.h"

#include "dialogue.h"
#include "editor.h"
#include "hal.h"
#include "load_test.h"
#include "viewer.h"

static const char *const credits[SCREEN_ROWS] = {
    FIRMWARE_TITLE,
    "device designed by",
    "Rasmus Althoff",
    "firmware: ct800-sim",
};

enum menu_outcome menu_new_game(struct menu_visit *visit)
{
    struct session *session = visit->session;
    if (!dialogue_ask(&session->console, "start a", "new game?")) {
        return MENU_STAY;
    }
    menu_offer_to_store(visit);
    load_test_before_game(&session->console);
    session_new_game(session);
    return MENU_LEAVE;
}

// --- The file menu

static enum menu_outcome tell_with_auto_save_state(struct session *session, const char *what)
{
    session_update(session);
    bool manual = session->storage.kind == SAVE_MANUAL;
    dialogue_tell(&session->console, what, manual ? "auto-save off" : "auto-save on");
    return MENU_LEAVE;
}

// A load replaces the settings, but the contrast just chosen for this room should stay.
static void restore_comfort_choices(struct menu_visit *visit)
{
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        uint8_t chosen = visit->chosen.values[setting];
        if (setting_is_comfort(setting) && chosen != visit->before.values[setting]) {
            visit->session->game.settings.values[setting] = chosen;
        }
    }
}

enum menu_outcome menu_load(struct menu_visit *visit)
{
    struct session *session = visit->session;
    enum save_kind kind = session_load(session);
    if (kind == SAVE_NONE || kind == SAVE_DAMAGED) {
        dialogue_tell(&session->console, kind == SAVE_NONE ? "no saved game" : "save is damaged",
                      "");
        return MENU_LEAVE;
    }
    restore_comfort_choices(visit);
    return tell_with_auto_save_state(session, "game loaded");
}

enum menu_outcome menu_save(struct menu_visit *visit)
{
    storage_save(&visit->session->storage, &visit->session->game, SAVE_MANUAL);
    return tell_with_auto_save_state(visit->session, "game saved");
}

enum menu_outcome menu_erase(struct menu_visit *visit)
{
    storage_erase_game(&visit->session->storage);
    return tell_with_auto_save_state(visit->session, "game erased");
}

enum menu_outcome menu_reset(struct menu_visit *visit)
{
    if (!dialogue_ask(&visit->session->console, "factory reset", "and restart?")) {
        return MENU_STAY;
    }
    storage_wipe(&visit->session->storage);
    hal_reset();
}

// --- The position menu, and the credits

static enum menu_outcome after_viewer(enum key closing_key)
{
    return closing_key == KEY_MENU ? MENU_LEAVE : MENU_STAY;
}

enum menu_outcome menu_view_position(struct menu_visit *visit)
{
    return after_viewer(viewer_position(&visit->session->console, &visit->session->game.position));
}

enum menu_outcome menu_view_notation(struct menu_visit *visit)
{
    return after_viewer(viewer_game(&visit->session->console, &visit->session->game));
}

enum menu_outcome menu_enter_position(struct menu_visit *visit)
{
    struct session *session = visit->session;
    struct console *console = &session->console;
    struct settings *settings = &session->game.settings;
    bool has_clocks = settings_have_clocks(settings);
    if (has_clocks ? !dialogue_ask(console, "switch to TPM and", "enter position?")
                   : !dialogue_ask(console, "enter a new", "position?")) {
        return MENU_STAY;
    }
    struct position position;
    if (editor_run(console, &position)) {
        if (has_clocks) {
            settings->values[SETTING_MODE] = MODE_TIME_PER_MOVE;
        }
        session_start_from(session, &position);
    }
    return MENU_LEAVE;
}

enum menu_outcome menu_credits(struct menu_visit *visit)
{
    struct screen screen;
    screen_clear(&screen);
    for (int32_t row = 0; row < SCREEN_ROWS; row++) {
        screen_write(&screen, row, 0, credits[row]);
    }
    return after_viewer(viewer_show_page(&visit->session->console, &screen, "credits", 0));
}
