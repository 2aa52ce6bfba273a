// The state behind the widgets. The interface is immediate: each pass draws everything afresh, and
// a widget is a call that both draws and says whether it was used. A widget keeps no state. It is
// being held if the button went down inside its box.
//
// Run a pass after each press, release, turn of the wheel, key and text, so that none is lost.
//
// The widgets that are drawn while `has_keyboard` is set are the stops of the focus, in that order.
// Tab, and the arrow keys that no widget takes, move it.
#pragma once

#include "canvas_text.h"
#include "text_buffer.h"
#include "theme.h"

#define GUI_TEXT_SIZE 256 // of a text field, with the NUL

enum gui_key {
    GUI_NO_KEY,
    GUI_TAB,
    GUI_BACK_TAB,
    GUI_ENTER,
    GUI_SPACE,
    GUI_LEFT,
    GUI_RIGHT,
    GUI_UP,
    GUI_DOWN,
    GUI_PAGE_UP,
    GUI_PAGE_DOWN,
    GUI_HOME,
    GUI_END,
    GUI_BACKSPACE,
    GUI_DELETE,
    GUI_SELECT_ALL,
};

struct gui {
    struct canvas *canvas;

    // The mouse, in pixels.
    struct point pointer, pressed_at;
    bool down;
    bool just_pressed, just_released;
    float wheel; // notches upwards

    bool covered; // while set, the mouse does not reach what is drawn

    // The keyboard
    enum gui_key key;          // struck, and not yet taken by a widget
    char typed[GUI_TEXT_SIZE]; // likewise
    bool has_keyboard;
    int focus, stop_count;
    bool shows_focus;    // not until a key has been struck
    size_t after_caret;  // bytes, in the text field that has the focus
    bool text_is_chosen; // all of it, so that typing replaces it

    char tip[1024]; // for the widget under the pointer
    struct box tip_anchor;

    struct text_buffer *items; // if not NULL, an open JSON array that gui_describe() adds to
};

void gui_press(struct gui *gui);
void gui_release(struct gui *gui);
void gui_turn_wheel(struct gui *gui, float notches);

void gui_strike(struct gui *gui, enum gui_key key);

// Takes UTF-8, as far as it fits and up to its first control character.
void gui_type(struct gui *gui, const char *text);

// Gives the focus to this stop, counted from 0.
void gui_set_focus(struct gui *gui, int stop);

// Lets go with no click, as when the window loses the mouse.
void gui_cancel(struct gui *gui);

// Ends a pass: draws the tip inside `bounds` if it is due, and forgets the pass's events.
void gui_finish(struct gui *gui, struct box bounds, bool tip_is_due);

// --- For widgets. Boxes are in the canvas's present view, and what it clips cannot be hit.

struct point gui_pointer(const struct gui *gui);
bool gui_is_over(const struct gui *gui, struct box box);
bool gui_is_held(const struct gui *gui, struct box box);
bool gui_was_pressed(const struct gui *gui, struct box box);
bool gui_was_let_go(const struct gui *gui, struct box box); // anywhere, after being held
bool gui_was_clicked(const struct gui *gui, struct box box);

// Makes the box the next stop, and says whether it has the focus.
bool gui_add_stop(struct gui *gui, struct box box);

// True if this key was struck and the keyboard reaches what is drawn. No later widget gets it.
bool gui_take_key(struct gui *gui, enum gui_key key);

// `tip` may be NULL.
void gui_offer_tip(struct gui *gui, struct box box, const char *tip);

// Tells a watcher what is where: {"name", "value", "box": [x, y, w, h]}, in pixels.
void gui_describe(struct gui *gui, struct box box, const char *name, const char *value);
