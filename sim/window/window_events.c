#include "window_internal.h"

#include "allocation.h"
#include "host_keyboard.h"

#include <SDL_clipboard.h>

#define TIP_DELAY (600 * MILLISECOND)
#define SOONEST_REPEAT_MS 50

// On X11, SDL takes a key that is let go and pressed again within 2 ms for one that repeats, as
// happens when a program types. A real repeat comes much later, and only of the last key pressed.
static bool is_repeat(struct window *window, const SDL_KeyboardEvent *event)
{
    const SDL_KeyboardEvent *last = &window->last_press;
    if (event->repeat && event->keysym.scancode == last->keysym.scancode &&
        event->timestamp - last->timestamp >= SOONEST_REPEAT_MS) {
        return true;
    }
    window->last_press = *event;
    return false;
}

static enum gui_key gui_key_for(const SDL_Keysym *key)
{
    static const SDL_Keycode symbols[] = {
        [GUI_TAB] = SDLK_TAB,
        [GUI_ENTER] = SDLK_RETURN,
        [GUI_SPACE] = SDLK_SPACE,
        [GUI_LEFT] = SDLK_LEFT,
        [GUI_RIGHT] = SDLK_RIGHT,
        [GUI_UP] = SDLK_UP,
        [GUI_DOWN] = SDLK_DOWN,
        [GUI_HOME] = SDLK_HOME,
        [GUI_END] = SDLK_END,
        [GUI_PAGE_UP] = SDLK_PAGEUP,
        [GUI_PAGE_DOWN] = SDLK_PAGEDOWN,
        [GUI_DELETE] = SDLK_DELETE,
        [GUI_BACKSPACE] = SDLK_BACKSPACE,
    };
    SDL_Keycode symbol = host_keyboard_symbol(key);
    if ((key->mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return symbol == SDLK_a ? GUI_SELECT_ALL : GUI_NO_KEY;
    }
    if (symbol == SDLK_TAB && (key->mod & KMOD_SHIFT) != 0) {
        return GUI_BACK_TAB;
    }
    for (enum gui_key each = GUI_TAB; each < COUNT_OF(symbols); each++) {
        if (symbols[each] == symbol && symbol != SDLK_UNKNOWN) {
            return each;
        }
    }
    return GUI_NO_KEY;
}

static void handle_text(struct window *window, const char *text)
{
    gui_type(&window->view.gui, text);
    window_run_views(window);
}

// For a sheet, or the position that is being set up.
static void give_key_to_widgets(struct window *window, const SDL_KeyboardEvent *event,
                                enum command_id command)
{
    struct model *model = &window->model;
    enum gui_key key = gui_key_for(&event->keysym);
    if (event->keysym.sym == SDLK_ESCAPE) {
        model->setup.is_open &= model->ui.sheet != SHEET_NONE;
        model->ui.sheet = SHEET_NONE;
    } else if (command == COMMAND_PASTE) {
        char *text = SDL_GetClipboardText();
        handle_text(window, text);
        SDL_free(text);
    } else if (key != GUI_NO_KEY) {
        gui_strike(&window->view.gui, key);
    }
}

static bool may_repeat(const struct model *model, const SDL_Keysym *key, enum command_id command)
{
    enum gui_key gui_key = gui_key_for(key);
    return model_has_keyboard(model)
               ? gui_key != GUI_NO_KEY && gui_key != GUI_ENTER && gui_key != GUI_SPACE
               : command == COMMAND_PREVIOUS_PLY || command == COMMAND_NEXT_PLY;
}

static void handle_key_down(struct window *window, const SDL_KeyboardEvent *event)
{
    struct model *model = &window->model;
    enum command_id command = command_for_key(model, &event->keysym);
    enum pad_key key = PAD_CL;
    bool had_keyboard = model_has_keyboard(model);
    if (is_repeat(window, event) && !may_repeat(model, &event->keysym, command)) {
        return;
    }
    model_refresh(model); // an earlier event may have changed what the key is about
    if (command != COMMAND_COUNT && command_has_shortcut_now(model, command)) {
        command_run(model, command);
    } else if (had_keyboard) {
        give_key_to_widgets(window, event, command);
    } else if (event->keysym.sym == SDLK_ESCAPE && jobs_pace(&model->jobs) == PACE_FLAT_OUT) {
        model->jobs.cancelled = true;
    } else if (host_keyboard_pad_key(&event->keysym, &key)) {
        model_type_key(model, key);
    }
    if (had_keyboard || model_has_keyboard(model)) {
        window_run_views(window);
    }
}

static void handle_key_up(struct window *window, SDL_Keysym keysym)
{
    enum pad_key key;
    keysym.mod = KMOD_NONE; // one pressed meanwhile must not keep the key down
    if (host_keyboard_pad_key(&keysym, &key)) {
        input_queue_release(&window->model.inputs, key);
    }
}

static void move_pointer(struct window *window, int x, int y)
{
    window->view.gui.pointer = host_window_to_pixels(window->host, x, y);
    window->tip_due_at = host_clock_now() + TIP_DELAY;
}

static void handle_button(struct window *window, const SDL_MouseButtonEvent *event)
{
    if (event->button != SDL_BUTTON_LEFT) {
        return;
    }
    window->view.gui.pointer = host_window_to_pixels(window->host, event->x, event->y);
    window->tip_due_at = NEVER; // whoever clicks needs no tip
    if (event->state == SDL_PRESSED) {
        gui_press(&window->view.gui);
    } else {
        gui_release(&window->view.gui);
    }
    model_refresh(&window->model); // an earlier event may have changed what is on the chessboard
    window_run_views(window);
}

static void handle_window_event(struct window *window, const SDL_WindowEvent *event)
{
    struct gui *gui = &window->view.gui;
    if (event->event == SDL_WINDOWEVENT_CLOSE) {
        model_ask_to_close(&window->model);
    } else if (event->event == SDL_WINDOWEVENT_EXPOSED) {
        host_window_forget(window->host);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        input_queue_release_all(&window->model.inputs);
        gui_cancel(gui);
    } else if (event->event == SDL_WINDOWEVENT_LEAVE && !gui->down) {
        gui_cancel(gui);
    }
}

static void handle_drop(struct window *window, const SDL_DropEvent *event)
{
    if (event->type == SDL_DROPFILE) {
        model_open_file(&window->model, event->file);
    } else {
        model_open_text(&window->model, event->file);
    }
    SDL_free(event->file);
}

// A signal leaves no time to ask.
static void quit_unasked(struct model *model)
{
    struct problem kept;
    if (model->game.situation.save == SAVED_MANUALLY && !model->closed &&
        game_keeper_secure(&model->keeper) && game_keeper_path(&model->keeper) != NULL) {
        problem_set(&kept, "The game is kept in %s", game_keeper_path(&model->keeper));
        problem_print(&kept);
    }
    model->closed = true;
}

static void handle_event(struct window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        handle_key_down(window, &event->key);
        break;
    case SDL_KEYUP:
        handle_key_up(window, event->key.keysym);
        break;
    case SDL_TEXTINPUT:
        handle_text(window, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(window, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(window, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        gui_turn_wheel(&window->view.gui, (float)event->wheel.y);
        break;
    case SDL_WINDOWEVENT:
        handle_window_event(window, &event->window);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        handle_drop(window, &event->drop);
        break;
    case SDL_RENDER_DEVICE_RESET:
        host_window_forget(window->host);
        break;
    case SDL_QUIT:
        quit_unasked(&window->model);
        break;
    default:
        break;
    }
}

void window_handle_events(struct window *window, int64_t patience)
{
    SDL_Event event;
    int milliseconds = patience > 0 ? (int)((patience + MILLISECOND - 1) / MILLISECOND) : 0;
    bool has_event = SDL_WaitEventTimeout(&event, milliseconds);
    while (has_event) {
        handle_event(window, &event);
        window->must_draw = true;
        // The next click is aimed at what a switch or a fault has done, so that goes first.
        has_event = window->model.inputs.other_count == 0 && SDL_PollEvent(&event);
    }
}
