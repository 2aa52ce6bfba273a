// How the model looks. Each part draws itself into a box, and queues an action for each click.
//
// The layout has one size in units, and is zoomed to the window. So what fits at one size
// fits at all, and is sharp at any pixel density.
#pragma once

#include "actions.h"
#include "chessboard.h"
#include "widgets.h"

#define LAYOUT_HEIGHT 720.0F

// What the views remember from pass to pass.
struct view {
    struct gui gui;
    const struct model *model;
    struct action_queue actions;
    struct chessboard chessboard;
    float move_list_offset, analysis_offset, comment_offset, sheet_offset;
    float analysis_height;     // of the card's contents
    int32_t slider_microvolts; // what the slider last asked for
    size_t captioned_ply;      // another ply's comment starts at its top
    size_t listed_ply;         // the move list follows the viewed ply when that changes
    float listed_height;       // or when its room does
    enum sheet drawn_sheet;    // a newly opened sheet starts at its top
};

// With the parts that are shown now.
float layout_width(const struct ui_state *ui);

// One whole pass, in a picture of this many pixels. It ends before canvas_finish().
void layout_draw(struct view *view, int width, int height, bool tip_is_due);

// --- The parts

void device_view_draw(struct view *view, struct point origin);
void chessboard_view_draw(struct view *view, struct box box);
void headline_draw(struct view *view, struct box line, const struct position *shown);
void game_card_draw(struct view *view, struct box box);
void bench_card_draw(struct view *view, struct box box);
void status_bar_draw(struct view *view, struct box box);
void sheets_draw(struct view *view, struct box bounds);

// The sheets' contents.
void help_sheet_draw(struct view *view, struct box box);
void side_sheet_draw(struct view *view, struct box box);
void level_sheet_draw(struct view *view, struct box box);
void folder_sheet_draw(struct view *view, struct box box);
void rewind_sheet_draw(struct view *view, struct box box);

// The analysis. Its card asks for the room that it needed in the last pass; 0 if nothing is on.
float analysis_card_height(const struct view *view);
void analysis_card_draw(struct view *view, struct box box);
void analysis_marks_draw_under(struct view *view, const struct position *shown);
void analysis_marks_draw_over(struct view *view, const struct position *shown);

// --- Shared by the parts

// Each queues an action.
void view_ask(struct view *view, enum action_kind kind, int number);
void view_apply(struct view *view, struct board_input input);
void view_start(struct view *view, struct job job);
void view_tell_why(struct view *view, const struct problem *reason);

// Each gives `look` the command's label, tip and state.
void command_button(struct view *view, struct box box, enum command_id id, struct button look);
void command_row(struct view *view, struct box row, enum command_id first, enum command_id last);

// "1:02:03.4".
struct time_text {
    char text[32];
};
struct time_text time_as_text(int64_t time);
