// All of a set-up position but its pieces. The card has the keyboard, as a sheet would.

#include "views.h"

#include "allocation.h"
#include "chess_words.h"

#include <stdio.h>

static void edit(struct view *view, enum setup_change change, int value)
{
    struct setup_edit edit = {.change = change, .value = value};
    actions_add(&view->actions, (struct action){ACTION_EDIT_SETUP, .edit = edit});
}

static void draw_entry(struct view *view, struct box *card)
{
    struct gui *gui = &view->gui;
    const char *typed = view->model->setup.typed;
    for (const char *next = gui->typed; gui->has_keyboard && *next != '\0'; next++) {
        edit(view, SETUP_TYPE, *next);
        if (*next != ' ') {
            gui_set_focus(gui, 0); // or the space before the next entry would press a button
        }
    }
    if (gui_take_key(gui, GUI_BACKSPACE)) {
        edit(view, SETUP_TYPE, '\b');
    }
    widget_note(gui, card,
                "Drag pieces from the tray, about the board, or off it. Or click one in the tray, "
                "and then its squares.");
    struct box box = widget_row(card);
    struct box room = box_inset(widget_well(gui, box), 4);
    gui_add_stop(gui, box);
    canvas_text(gui->canvas, room,
                style_plain(typed[0] != '\0' ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_LEFT),
                typed[0] != '\0' ? typed : "Or type: Ke1 Pa2 ke8 pa7");
    gui_describe(gui, box, "entry", typed);
    widget_note(gui, card, "Capitals are White's. xe4 empties a square, and Delete the board.");
}

static void draw_castling(struct view *view, struct box row, enum colour side)
{
    static const char *const labels[] = {"O-O", "O-O-O"};
    const struct position *position = &view->model->setup.position;
    canvas_text(view->gui.canvas, box_column(row, 0, 3, GAP), style_plain(COLOUR_MUTED, ALIGN_LEFT),
                words_side(side));
    for (int wing = 0; wing < 2; wing++) {
        unsigned right = 1U << (2 * side + (unsigned)wing);
        char name[16];
        snprintf(name, sizeof name, "%s %s", words_colour(side), labels[wing]);
        struct button button = {.label = labels[wing],
                                .name = name,
                                .on = (position->castling & right) != 0,
                                .dim = (position_possible_castling(position) & right) == 0};
        if (widget_button(&view->gui, box_column(row, wing + 1, 3, GAP), button) && !button.dim) {
            edit(view, SETUP_CASTLING, (int)right);
        }
    }
}

static void draw_en_passant(struct view *view, struct box row)
{
    const struct position_setup *setup = &view->model->setup;
    int square = setup->position.en_passant;
    char label[32] = "No en passant";
    if (square != NO_SQUARE) {
        snprintf(label, sizeof label, "En passant on %s", words_square(square).text);
    }
    if (position_setup_next_en_passant(setup, NO_SQUARE) != NO_SQUARE &&
        widget_button(&view->gui, row,
                      (struct button){.label = label, .on = square != NO_SQUARE})) {
        edit(view, SETUP_EN_PASSANT, 0);
    }
}

static void draw_rights(struct view *view, struct box *card)
{
    static const char *const sides[] = {"White to move", "Black to move"};
    struct gui *gui = &view->gui;
    widget_heading(gui, card, "TURN");
    int side = widget_segments(gui, widget_row(card), sides, NULL, COUNT_OF(sides),
                               view->model->setup.position.side);
    if (side >= 0) {
        edit(view, SETUP_SIDE, side);
    }
    box_cut_top(card, GAP);
    widget_heading(gui, card, "CASTLING");
    draw_castling(view, widget_row(card), WHITE);
    draw_castling(view, widget_row(card), BLACK);
    box_cut_top(card, GAP);
    draw_en_passant(view, widget_row(card));
}

static void draw_ending(struct view *view, struct box card)
{
    struct gui *gui = &view->gui;
    struct problem flaw = {""};
    bool is_sound = position_setup_check(&view->model->setup, &flaw);
    struct box foot = box_cut_bottom(&card, 2 * CONTROL_HEIGHT + GAP);
    struct box words = box_cut_bottom(&card, 2 * ROW_HEIGHT);
    widget_paragraph(gui, &words, style_plain(COLOUR_BAD, ALIGN_LEFT), "flaw", flaw.text);
    command_button(view, widget_row(&foot), COMMAND_FIND_MATE, (struct button){.dim = !is_sound});
    command_button(view, box_column(foot, 0, 2, GAP), COMMAND_SET_UP,
                   (struct button){.label = "Cancel"});
    struct button done = {.label = "Done",
                          .tip = "Type the position into the CT800 (Enter)",
                          .primary = is_sound,
                          .dim = !is_sound};
    if (widget_button(gui, box_column(foot, 1, 2, GAP), done) || gui_take_key(gui, GUI_ENTER)) {
        view_ask(view, ACTION_FINISH_SETUP, 0);
    }
}

void setup_card_draw(struct view *view, struct box box)
{
    static const char *const starts[] = {"Empty board", "Start position"};
    struct gui *gui = &view->gui;
    struct box card = widget_card(gui, box);
    if (!view->drew_setup) {
        view->hand = (struct setup_hand){0};
        gui_set_focus(gui, 0);
    }
    gui->has_keyboard = view->model->ui.sheet == SHEET_NONE;
    widget_heading(gui, &card, "PIECES");
    draw_entry(view, &card);
    int start = widget_choice(gui, widget_row(&card), starts, COUNT_OF(starts), -1);
    if (start >= 0 || gui_take_key(gui, GUI_DELETE)) {
        edit(view, start == 1 ? SETUP_INITIAL : SETUP_CLEAR, 0);
    }
    box_cut_top(&card, GAP);
    draw_rights(view, &card);
    draw_ending(view, card);
    gui->has_keyboard = false;
}
