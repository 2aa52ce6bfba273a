#include "commands.h"

#include "host_keyboard.h"
#include "pgn_write.h"

#include <SDL_clipboard.h>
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

static bool has_game(struct model *model)
{
    if (game_record_game(&model->game.record) == NULL) {
        notice_tell(&model->notice, "The device has announced no game.");
        return false;
    }
    return true;
}

static void show_sheet(struct model *model, int sheet)
{
    model->ui.sheet = model->ui.sheet == (enum sheet)sheet ? SHEET_NONE : (enum sheet)sheet;
}

static void browse(struct model *model, int sheet)
{
    struct problem problem;
    if (sheet == SHEET_SAVE_PGN && game_keeper_secure(&model->keeper) && !has_game(model)) {
        return;
    }
    model->folder.lists_images = sheet == SHEET_FIRMWARE;
    if (folder_list_enter(&model->folder, ".", &problem) ||
        folder_list_enter(&model->folder, "/", &problem)) {
        show_sheet(model, sheet);
    } else {
        notice_complain(&model->notice, &problem);
    }
}

static void start_job(struct model *model, int kind)
{
    model_start(model, (struct job){.kind = (enum job_kind)kind});
}

static void step(struct model *model, int plies)
{
    game_record_step(&model->game.record, plies);
}

static void play_on(struct model *model, int unused)
{
    (void)unused;
    if (game_record_is_browsing(&model->game.record)) {
        model_start(model, (struct job){.kind = JOB_PLAY_ON, .number = model->game.record.viewed});
    } else {
        notice_tell(&model->notice, "The device is at this move. Pick another in the list first.");
    }
}

static void paste(struct model *model, int unused)
{
    (void)unused;
    char *text = SDL_GetClipboardText();
    if (text == NULL || text[0] == '\0') {
        notice_tell(&model->notice, "The clipboard holds no text.");
    } else {
        model_open_text(model, text);
    }
    SDL_free(text);
}

static void copy(struct model *model, int id)
{
    if (!has_game(model)) {
        return;
    }
    struct text_buffer text = {0};
    if (id == COMMAND_COPY_FEN) {
        char fen[FEN_SIZE];
        fen_write(&game_record_game(&model->game.record)->plies[model->game.record.viewed].position,
                  fen);
        text_append(&text, fen);
    } else {
        pgn_write(game_record_export(&model->game.record), &text);
    }
    if (SDL_SetClipboardText(text_string(&text)) == 0) {
        notice_tell(&model->notice, "Copied the %s.",
                    id == COMMAND_COPY_FEN ? "position as FEN" : "game as PGN");
    } else {
        notice_tell(&model->notice, "Nothing was copied: %s", SDL_GetError());
    }
    text_free(&text);
}

static void advise(struct model *model, int function)
{
    if (has_game(model)) {
        advice_toggle(&model->advice, (enum analysis_function)function);
        model->ui.show_chessboard = true;
        model->ui.show_bench = false;
    }
}

static void toggle_sound(struct model *model, int unused)
{
    (void)unused;
    model->ui.muted = !model->ui.muted;
    if (!model->ui.has_sound) {
        notice_tell(&model->notice, "This computer offers no sound.");
    }
}

static void quit(struct model *model, int unused)
{
    (void)unused;
    model_ask_to_close(model);
}

// clang-format off
const struct command commands[COMMAND_COUNT] = {
    [COMMAND_NEW_GAME] = {"New game", "Start a new game", {SDLK_n, CTRL}, start_job, JOB_NEW_GAME},
    [COMMAND_SIDE] = {"Side", "Choose your side", {SDLK_F2, 0}, show_sheet, SHEET_SIDE},
    [COMMAND_LEVEL] = {"Level", "Choose strength and time", {SDLK_F3, 0}, show_sheet, SHEET_LEVEL},
    [COMMAND_TAKE_BACK] = {"Take back", "Take back a move", {SDLK_z, CTRL}, start_job, JOB_TAKE_BACK},
    [COMMAND_CONTINUE] = {"Continue", "Continue the saved game", {SDLK_l, CTRL}, start_job, JOB_CONTINUE},
    [COMMAND_FLIP] = {"Flip", "Turn the board round", {SDLK_f, CTRL}, toggle, FLAG(ui.flipped)},
    [COMMAND_FIRST_PLY] = {"|◀", "Show the start", {SDLK_HOME, 0}, step, -INT_MAX},
    [COMMAND_PREVIOUS_PLY] = {"◀", "Show the move before", {SDLK_UP, 0}, step, -1},
    [COMMAND_NEXT_PLY] = {"▶", "Show the next move", {SDLK_DOWN, 0}, step, 1},
    [COMMAND_LAST_PLY] = {"▶|", "Show the last move", {SDLK_END, 0}, step, INT_MAX},
    [COMMAND_PLAY_ON] = {"Play on from here", "Play on from the move shown", {SDLK_RETURN, CTRL}, play_on, 0},
    [COMMAND_OPEN] = {"Open", "Open a chess file", {SDLK_o, CTRL}, browse, SHEET_OPEN},
    [COMMAND_PASTE] = {"Paste", "Paste FEN or PGN", {SDLK_v, CTRL}, paste, 0},
    [COMMAND_COPY_FEN] = {"Copy FEN", "Copy the position", {SDLK_c, CTRL | SHIFT}, copy, COMMAND_COPY_FEN},
    [COMMAND_COPY_PGN] = {"Copy PGN", "Copy the game", {SDLK_c, CTRL}, copy, COMMAND_COPY_PGN},
    [COMMAND_SAVE_PGN] = {"Save PGN", "Save the game", {SDLK_s, CTRL}, browse, SHEET_SAVE_PGN},
    [COMMAND_BRIEF_STATE] = {"State", "Brief state: who leads", {SDLK_F5, 0}, advise, ANALYSIS_BRIEF_STATE},
    [COMMAND_FULL_STATE] = {"Full state", "Full state: who leads, and why", {SDLK_F5, ALT}, advise, ANALYSIS_FULL_STATE},
    [COMMAND_TERRITORY] = {"Territory", "Territory, in two styles", {SDLK_m, CTRL}, advise, ANALYSIS_TERRITORY},
    [COMMAND_HINTS] = {"Hints", "Hints: the best moves", {SDLK_h, CTRL}, advise, ANALYSIS_HINTS},
    [COMMAND_ENQUIRE] = {"Enquire", "Enquire what a move does", {SDLK_m, ALT}, advise, ANALYSIS_ENQUIRE},
    [COMMAND_WHAT_IF] = {"What if", "What if: try moves unplayed", {SDLK_i, ALT}, advise, ANALYSIS_WHAT_IF},
    [COMMAND_PAUSE] = {"Pause", "Stop and start time", {SDLK_p, CTRL}, toggle, FLAG(pacer.paused)},
    [COMMAND_SCREENSHOT] = {"Screenshot", "Save a screenshot", {SDLK_F12, 0}, toggle, FLAG(ui.screenshot_wanted)},
    [COMMAND_SAVE_TEST] = {"Save as test", "Save the recording so far", {SDLK_t, CTRL}, browse, SHEET_SAVE_TEST},
    [COMMAND_REWIND] = {"Rewind", "Rewind to an earlier key", {SDLK_r, CTRL}, show_sheet, SHEET_REWIND},
    [COMMAND_CHESSBOARD] = {"Board", "Show or hide the board", {SDLK_F7, 0}, toggle, FLAG(ui.show_chessboard)},
    [COMMAND_BENCH] = {"Bench", "Show or hide the bench", {SDLK_F8, 0}, toggle, FLAG(ui.show_bench)},
    [COMMAND_FIRMWARE] = {"Firmware", "Choose the firmware", {SDLK_o, CTRL | SHIFT}, browse, SHEET_FIRMWARE},
    [COMMAND_SOUND] = {"Sound", "Sound on or off", {SDLK_F9, 0}, toggle_sound, 0},
    [COMMAND_HELP] = {"Help", "List all keys", {SDLK_F1, 0}, show_sheet, SHEET_HELP},
    [COMMAND_QUIT] = {"Quit", "Close the window", {SDLK_q, CTRL}, quit, 0},
};
// clang-format on

void command_run(struct model *model, enum command_id id)
{
    commands[id].run(model, commands[id].argument);
}

bool command_passes_sheet(enum command_id id, enum sheet sheet)
{
    const struct command *command = &commands[id];
    bool is_its_own = (command->run == show_sheet || command->run == browse) &&
                      (enum sheet)command->argument == sheet;
    return is_its_own || id == COMMAND_QUIT || id == COMMAND_SCREENSHOT;
}

bool command_is_on(const struct model *model, enum command_id id)
{
    const struct command *command = &commands[id];
    if (command->run == toggle) {
        return id != COMMAND_FLIP && *(const bool *)((const char *)model + command->argument);
    }
    if (command->run == advise) {
        return advice_is_on(&model->advice, (enum analysis_function)command->argument);
    }
    return id == COMMAND_SOUND && model->ui.has_sound && !model->ui.muted;
}

enum command_id command_for_key(const SDL_Keysym *key)
{
    int modifiers = ((key->mod & (CTRL | KMOD_GUI)) != 0 ? CTRL : 0) |
                    ((key->mod & ALT) != 0 ? ALT : 0) | ((key->mod & SHIFT) != 0 ? SHIFT : 0);
    enum command_id id = 0;
    while (id < COMMAND_COUNT && (commands[id].shortcut.symbol != host_keyboard_symbol(key) ||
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
