// The few widgets that all panels are made of. gui.h says how they work.
#pragma once

#include "gui.h"
#include "problem.h"

// --- Text

struct text_style style_plain(uint32_t colour, enum text_align align);
struct text_style style_small(uint32_t colour, enum text_align align);
struct text_style style_strong(uint32_t colour, enum text_align align);

PRINTF_LIKE(4)
void widget_label(struct gui *gui, struct box box, struct text_style style, const char *format,
                  ...);

// These cut their room off the top of `column`. `name` is for gui_describe().
void widget_heading(struct gui *gui, struct box *column, const char *text);
void widget_paragraph(struct gui *gui, struct box *column, struct text_style style,
                      const char *name, const char *text);

// A paragraph of small print, and room below it.
void widget_note(struct gui *gui, struct box *column, const char *text);

// --- Surfaces. Each returns the room inside.

struct box widget_card(struct gui *gui, struct box box);
struct box widget_well(struct gui *gui, struct box box);

// A card with a title, centred in `bounds`, over all else dimmed. It takes mouse and keyboard.
// `closed` is set by its close button and by a click outside.
struct box widget_sheet(struct gui *gui, struct box bounds, struct box sheet, const char *title,
                        bool *closed);

// --- Controls

struct button {
    const char *label;
    const char *name; // for gui_describe(); the label if NULL
    const char *tip;
    bool on;      // a toggle that is switched on, or the present one of several choices
    bool primary; // the thing to do next
    bool dim;     // of no use now; it still reports clicks, so that its owner can say why
    bool quiet;   // no face until pointed at
    bool flat;    // a row or cell of a list: no face until pointed at, and the label at the left
};

bool widget_button(struct gui *gui, struct box box, struct button button);

// Cuts room for a button with this label, and a gap, off the right of `row`.
struct box widget_cut_button(struct gui *gui, struct box *row, const char *label);

// Cuts a row for controls, and the gap below it, off the top of `column`.
struct box widget_row(struct box *column);

// A row of buttons of which one is on. Returns the one clicked, or -1.
int widget_choice(struct gui *gui, struct box box, const char *const *labels, int count,
                  int present);

// The same as one control, in which the left and right arrows choose too. `tips` may be NULL.
int widget_segments(struct gui *gui, struct box box, const char *const *labels,
                    const char *const *tips, int count, int present);

// A slider with `count` notches, from 0. Returns the one that is newly chosen, or -1.
int widget_scale(struct gui *gui, struct box box, int count, int present);
float widget_scale_x(struct box box, int count, int notch);

// `share` runs from 0 to 1. Returns true while the user holds it.
bool widget_slider(struct gui *gui, struct box box, const char *name, float *share);

void widget_progress(struct gui *gui, struct box box, float share);

// --- Scrolling

// Clips to `box` and returns where content of this height now lies. The wheel and the bar change
// `offset`. End it with canvas_restore() of `former`.
struct box widget_scroll(struct gui *gui, struct box box, float height, float *offset,
                         struct canvas_view *former);
