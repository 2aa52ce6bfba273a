#include "commands.h"

#include "command_runners.h"
#include "host_keyboard.h"

#include <limits.h>
#include <stddef.h>
#include <stdio.h>

#define CTRL KMOD_CTRL
#define ALT KMOD_ALT
#define SHIFT KMOD_SHIFT
#define FLAG(name) ((int)offsetof(struct model, name))

static void toggle(struct model *model, int flag)
{
    bool *value = (bool *)((char *)model + flag);
    *value = !*value;
}

static void show_sheet(struct model *model, int sheet)
{
    model->ui.sheet = (enum sheet)sheet;
}

static void browse(struct model *model, int sheet)
{
    struct problem problem;
    if (sheet == SHEET_SAVE_PGN && game_keeper_secure(&model->keeper) &&
        !command_finds_game(model)) {
        return;
    }
    if (file_chooser_prepare(&model->chooser, (enum sheet)sheet, &problem)) {
        show_sheet(model, sheet);
    } else {
        notice_complain(&model->notice, &problem);
    }
}

static void show_view(struct model *model, int view)
{
    model_show_view(model, (enum main_view)view);
}

static void toggle_device_alone(struct model *model, int unused)
{
    (void)unused;
    if (model->ui.view == VIEW_STUDY) {
        model_show_view(model, VIEW_PLAY);
    }
    model->ui.device_alone = !model->ui.device_alone;
}

static void toggle_sound(struct model *model, int unused)
{
    (void)unused;
    model->ui.muted = !model->ui.muted;
    if (!model->ui.has_sound) {
        notice_tell(&model->notice, "This computer offers no sound.");
    }
}

static void take_offer(struct model *model, int unused)
{
    (void)unused;
    if (model->notice.offer != NULL) {
        model_take_offer(model);
    }
}

static void quit(struct model *model, int unused)
{
    (void)unused;
    model_ask_to_close(model);
}

// clang-format off
const struct command commands[COMMAND_COUNT] = {
    [COMMAND_NEW_GAME] = {"New game", "Start a new game", {SDLK_n, CTRL}, command_plan_game, SHEET_NEW_GAME},
    [COMMAND_CONTINUE] = {"Continue", "Continue the saved game", {SDLK_l, CTRL}, command_start_job, JOB_CONTINUE},
    [COMMAND_TAKE_BACK] = {"Take back", "Take back a move", {SDLK_z, CTRL}, command_start_job, JOB_TAKE_BACK},
    [COMMAND_RESIGN] = {"Resign", "Give the game up", {SDLK_g, CTRL}, command_start_job, JOB_RESIGN},
    [COMMAND_FLIP] = {"Flip", "Turn the board round", {SDLK_f, CTRL}, toggle, FLAG(ui.flipped)},
    [COMMAND_FIRST_PLY] = {"|◀", "Show the start", {SDLK_HOME, 0}, model_step, -INT_MAX},
    [COMMAND_PREVIOUS_PLY] = {"◀", "Show the move before", {SDLK_UP, 0}, model_step, -1},
    [COMMAND_NEXT_PLY] = {"▶", "Show the next move", {SDLK_DOWN, 0}, model_step, 1},
    [COMMAND_LAST_PLY] = {"▶|", "Show the last move", {SDLK_END, 0}, model_step, INT_MAX},
    [COMMAND_PLAY_ON] = {"Play on from here", "Play on from there", {SDLK_RETURN, CTRL}, command_play_on, 0},

    [COMMAND_OPEN] = {"Open", "Open a chess file", {SDLK_o, CTRL}, browse, SHEET_OPEN},
    [COMMAND_KEPT_GAMES] = {"Kept games", "List your own games", {SDLK_k, CTRL}, command_list_kept_games, SHEET_GAMES},
    [COMMAND_GAMES] = {"Games", "Show the list again", {SDLK_F4, 0}, command_list_games, SHEET_GAMES},
    [COMMAND_PREVIOUS_GAME] = {"Previous", "The file's game before", {SDLK_PAGEUP, 0}, command_turn_game, -1},
    [COMMAND_NEXT_GAME] = {"Next", "The file's next game", {SDLK_PAGEDOWN, 0}, command_turn_game, 1},
    [COMMAND_PASTE] = {"Paste", "Paste FEN or PGN", {SDLK_v, CTRL}, command_paste, 0},
    [COMMAND_COPY_FEN] = {"Copy FEN", "Copy the position", {SDLK_c, CTRL | SHIFT}, command_copy, COMMAND_COPY_FEN},
    [COMMAND_COPY_PGN] = {"Copy PGN", "Copy the game", {SDLK_c, CTRL}, command_copy, COMMAND_COPY_PGN},
    [COMMAND_SAVE] = {"Save", "Save the game", {SDLK_s, CTRL}, browse, SHEET_SAVE_PGN},

    [COMMAND_REVIEW] = {"Review", "Review the game", {SDLK_F6, 0}, command_review, 0},
    [COMMAND_SET_UP] = {"Set up", "Set up a position", {SDLK_e, CTRL}, command_set_up, 0},
    [COMMAND_FIND_MATE] = {"Find mate", "Let the CT800 find a mate", {SDLK_m, CTRL | SHIFT}, command_find_mate, 0},
    [COMMAND_PREVIOUS_MISTAKE] = {"‹", "Show the mistake before", {SDLK_n, SHIFT}, command_find_mistake, -1},
    [COMMAND_NEXT_MISTAKE] = {"Next mistake", "Show the next mistake", {SDLK_n, 0}, command_find_mistake, 1},
    [COMMAND_TRY_AGAIN] = {"Try again", "Try again, or give up", {SDLK_t, 0}, command_try_again, 0},
    [COMMAND_BRIEF_STATE] = {"State", "Brief state: who leads", {SDLK_F5, 0}, command_advise, ANALYSIS_BRIEF_STATE},
    [COMMAND_FULL_STATE] = {"Full state", "Full state: and why", {SDLK_F5, ALT}, command_advise, ANALYSIS_FULL_STATE},
    [COMMAND_TERRITORY] = {"Territory", "Territory, in two styles", {SDLK_m, CTRL}, command_advise, ANALYSIS_TERRITORY},
    [COMMAND_HINTS] = {"Hints", "Hints: the best moves", {SDLK_h, CTRL}, command_advise, ANALYSIS_HINTS},
    [COMMAND_ENQUIRE] = {"Enquire", "Enquire: judge a move", {SDLK_m, ALT}, command_advise, ANALYSIS_ENQUIRE},
    [COMMAND_WHAT_IF] = {"What if", "What if: try moves out", {SDLK_i, ALT}, command_advise, ANALYSIS_WHAT_IF},

    [COMMAND_PAUSE] = {"Pause", "Stop and start time", {SDLK_p, CTRL}, toggle, FLAG(pacer.paused)},
    [COMMAND_WARNINGS] = {"Warnings", "List hardware warnings", {SDLK_h, CTRL | SHIFT}, show_sheet, SHEET_WARNINGS},
    [COMMAND_SCREENSHOT] = {"Screenshot", "Save a screenshot", {SDLK_F12, 0}, toggle, FLAG(ui.screenshot_wanted)},
    [COMMAND_SAVE_TEST] = {"Save as test", "Save the recording so far", {SDLK_t, CTRL}, browse, SHEET_SAVE_TEST},
    [COMMAND_REWIND] = {"Rewind", "Rewind to an earlier key", {SDLK_r, CTRL}, show_sheet, SHEET_REWIND},

    [COMMAND_PLAY] = {"Play", "The view for playing", {SDLK_F2, 0}, show_view, VIEW_PLAY},
    [COMMAND_STUDY] = {"Study", "The view for studying", {SDLK_F3, 0}, show_view, VIEW_STUDY},
    [COMMAND_BENCH] = {"Bench", "The test bench", {SDLK_F8, 0}, show_view, VIEW_BENCH},
    [COMMAND_LARGE_BOARD] = {"Large board", "A large board", {SDLK_b, CTRL}, toggle, FLAG(ui.large_board)},
    [COMMAND_FULL_SCREEN] = {"Full screen", "Fill the screen", {SDLK_F11, 0}, toggle, FLAG(ui.full_screen)},
    [COMMAND_DEVICE_ALONE] = {"No board", "The device with no board", {SDLK_F7, 0}, toggle_device_alone, 0},
    [COMMAND_SOUND] = {"Sound", "Sound on or off", {SDLK_F9, 0}, toggle_sound, 0},
    [COMMAND_FIRMWARE] = {"Firmware", "Choose the firmware", {SDLK_o, CTRL | SHIFT}, browse, SHEET_FIRMWARE},
    [COMMAND_OPTIONS] = {"Options", "Name, colours, firmware", {SDLK_F10, 0}, show_sheet, SHEET_OPTIONS},
    [COMMAND_TAKE_OFFER] = {"Offer", "The bottom line's button", {SDLK_RETURN, ALT}, take_offer, 0},
    [COMMAND_HELP] = {"Help", "List all keys", {SDLK_F1, 0}, show_sheet, SHEET_HELP},
    [COMMAND_QUIT] = {"Quit", "Close the window", {SDLK_q, CTRL}, quit, 0},
};
// clang-format on

static bool has_opened_sheet(const struct model *model, const struct command *command)
{
    bool opens_sheet = command->run == show_sheet || command->run == browse ||
                       command->run == command_plan_game || command->run == command_list_games;
    return opens_sheet && (enum sheet)command->argument == model->ui.sheet;
}

void command_run(struct model *model, enum command_id id)
{
    if (has_opened_sheet(model, &commands[id])) {
        model->ui.sheet = SHEET_NONE;
    } else {
        commands[id].run(model, commands[id].argument);
    }
}

bool command_has_shortcut_now(const struct model *model, enum command_id id)
{
    if (model->ui.sheet != SHEET_NONE) {
        return has_opened_sheet(model, &commands[id]) || id == COMMAND_QUIT ||
               id == COMMAND_SCREENSHOT || id == COMMAND_FULL_SCREEN;
    }
    return !model->setup.is_open || id >= COMMAND_PAUSE || id == COMMAND_SET_UP ||
           id == COMMAND_FIND_MATE || id == COMMAND_FLIP;
}

bool command_is_on(const struct model *model, enum command_id id)
{
    const struct command *command = &commands[id];
    if (command->run == toggle) {
        return id != COMMAND_FLIP && *(const bool *)((const char *)model + command->argument);
    }
    if (command->run == command_advise) {
        return advice_is_on(&model->advice, (enum analysis_function)command->argument);
    }
    switch (id) {
    case COMMAND_REVIEW:
        return model->review.review != NULL && model->ui.view == VIEW_STUDY;
    case COMMAND_FIND_MATE:
        return model->mate.line.length > 0;
    case COMMAND_DEVICE_ALONE:
        return model->ui.device_alone;
    default:
        return id == COMMAND_SOUND && model->ui.has_sound && !model->ui.muted;
    }
}

enum command_id command_for_key(const struct model *model, const SDL_Keysym *key)
{
    int modifiers = ((key->mod & (CTRL | KMOD_GUI)) != 0 ? CTRL : 0) |
                    ((key->mod & ALT) != 0 ? ALT : 0) | ((key->mod & SHIFT) != 0 ? SHIFT : 0);
    SDL_Keycode symbol = host_keyboard_symbol(key);
    if (model_arrows_browse(model) && (symbol == SDLK_LEFT || symbol == SDLK_RIGHT)) {
        symbol = symbol == SDLK_LEFT ? SDLK_UP : SDLK_DOWN;
    }
    enum command_id id = 0;
    while (id < COMMAND_COUNT && (commands[id].shortcut.symbol != symbol ||
                                  commands[id].shortcut.modifiers != modifiers)) {
        id++;
    }
    return id;
}

struct shortcut_name command_shortcut_name(enum command_id id)
{
    struct shortcut shortcut = commands[id].shortcut;
    struct shortcut_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s",
             (shortcut.modifiers & CTRL) != 0 ? "Ctrl+" : "",
             (shortcut.modifiers & ALT) != 0 ? "Alt+" : "",
             (shortcut.modifiers & SHIFT) != 0 ? "Shift+" : "",
             shortcut.symbol == SDLK_RETURN ? "Enter" : SDL_GetKeyName(shortcut.symbol));
    return name;
}
