// The state behind the widgets. The interface is immediate: each pass draws everything afresh, and
// a widget is a call that both draws and says whether it was used. A widget keeps no state. It is
// being held if the button went down inside its box.
//
// Run a pass after each gui_press(), gui_release() and gui_turn_wheel(), so that none is lost.
#pragma once

#include "canvas_text.h"
#include "text_buffer.h"
#include "theme.h"

struct gui {
    struct canvas *canvas;

    // The mouse, in pixels.
    struct point pointer, pressed_at;
    bool down;
    bool just_pressed, just_released;
    float wheel; // notches upwards

    bool covered; // while set, the mouse does not reach what is drawn

    char tip[1024]; // for the widget under the pointer
    struct box tip_anchor;

    struct text_buffer *items; // if not NULL, an open JSON array that gui_describe() adds to
};

void gui_press(struct gui *gui);
void gui_release(struct gui *gui);
void gui_turn_wheel(struct gui *gui, float notches);

// Lets go with no click, as when the window loses the mouse.
void gui_cancel(struct gui *gui);

// Ends a pass: draws the tip inside `bounds` if it is due, and forgets the pass's mouse events.
void gui_finish(struct gui *gui, struct box bounds, bool tip_is_due);

// --- For widgets. Boxes are in the canvas's present view, and what it clips cannot be hit.

struct point gui_pointer(const struct gui *gui);
bool gui_is_over(const struct gui *gui, struct box box);
bool gui_is_held(const struct gui *gui, struct box box);
bool gui_was_pressed(const struct gui *gui, struct box box);
bool gui_was_let_go(const struct gui *gui, struct box box); // anywhere, after being held
bool gui_was_clicked(const struct gui *gui, struct box box);

// `tip` may be NULL.
void gui_offer_tip(struct gui *gui, struct box box, const char *tip);

// Tells a watcher what is where: {"name", "value", "box": [x, y, w, h]}, in pixels.
void gui_describe(struct gui *gui, struct box box, const char *name, const char *value);
