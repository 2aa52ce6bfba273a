// How the model looks. Each part draws itself into a box, and queues an action for each click.
//
// The layout has one size in units, and is zoomed to the window. So what fits at one size
// fits at all, and is sharp at any pixel density.
#pragma once

#include "actions.h"
#include "chessboard.h"
#include "row_list.h"
#include "text_field.h"

#define LAYOUT_HEIGHT 720.0F

// The user's hand while a position is set up.
struct setup_hand {
    enum piece held; // it follows the pointer
    int taken_from;  // its square, or NO_SQUARE for the tray
    bool has_stamp;  // a click on a square puts `stamp` there
    enum piece stamp;
};

// What the views remember from pass to pass.
struct view {
    struct gui gui;
    const struct model *model;
    struct action_queue actions;
    struct chessboard chessboard;
    struct setup_hand hand;
    float move_list_offset, analysis_offset, comment_offset, sheet_offset;
    struct row_list_place sheet_place, games_place;
    int64_t games_opened_at;   // another list of games starts at its top
    float analysis_height;     // of the card's contents
    int32_t slider_microvolts; // what the slider last asked for
    size_t captioned_ply;      // another ply's comment starts at its top
    size_t listed_ply;         // the move list follows the viewed ply when that changes
    float listed_height;       // or when its room does
    enum sheet drawn_sheet;    // a newly opened sheet starts at its top
    bool drew_setup;           // and so does a new set-up
};

// With the parts that are shown now.
float layout_width(const struct ui_state *ui);

// One whole pass, in a picture of this many pixels. It ends before canvas_finish().
void layout_draw(struct view *view, int width, int height, bool tip_is_due);

// --- The parts

void device_view_draw(struct view *view, struct point origin, float zoom);
void chessboard_view_draw(struct view *view);
void headline_draw(struct view *view, struct box line);
void player_bar_draw(struct view *view, struct box box, enum colour side);
void study_desk_draw(struct view *view, struct box box);
void game_card_draw(struct view *view, struct box box);
void bench_card_draw(struct view *view, struct box box);
void status_bar_draw(struct view *view, struct box box);
void sheets_draw(struct view *view, struct box bounds);

// It cuts its room off the bottom of `side`, if the last game suggests a rating.
void next_game_card_draw(struct view *view, struct box *side);

// Setting up a position. The tray comes before the chessboard.
void setup_tray_draw(struct view *view, struct box box);
void setup_chessboard_draw(struct view *view);
void setup_card_draw(struct view *view, struct box box);

// The sheets' contents.
void help_sheet_draw(struct view *view, struct box box);
void options_sheet_draw(struct view *view, struct box box);
void new_game_sheet_draw(struct view *view, struct box box);
void games_sheet_draw(struct view *view, struct box box);
void folder_sheet_draw(struct view *view, struct box box);
void rewind_sheet_draw(struct view *view, struct box box);
void warnings_sheet_draw(struct view *view, struct box box);

// It cuts its room off the right of `row`, if a flash image has broken a rule of the real hardware.
void warnings_button_draw(struct view *view, struct box *row);

// The analysis. Its card asks for the room that it needed in the last pass; 0 if nothing is on.
float analysis_card_height(const struct view *view);
void analysis_card_draw(struct view *view, struct box box);
void analysis_marks_draw_under(struct view *view, const struct position *shown);
void analysis_marks_draw_over(struct view *view, const struct position *shown);

// The review, which only the study view shows. Its words and buttons are in the analysis card.
bool review_is_shown(const struct model *model);
bool review_shows_answer(const struct model *model);
void review_words_draw(struct view *view, struct box *column);
void review_buttons_draw(struct view *view, struct box row);
void review_graph_draw(struct view *view, struct box box);

// --- Shared by the parts

// Each queues an action.
void view_ask(struct view *view, enum action_kind kind, int number);
void view_apply(struct view *view, struct board_input input);
void view_start(struct view *view, struct job job);
void view_tell_why(struct view *view, const struct problem *reason);

// Draws the field, and queues an action with its text if that changes. True then.
bool view_text_field(struct view *view, struct box box, struct text_field *field,
                     enum action_kind kind);

// Each gives `look` the command's label, unless it has one, and its tip and state.
void command_button(struct view *view, struct box box, enum command_id id, struct button look);
void command_row(struct view *view, struct box row, enum command_id first, enum command_id last);

struct command_tip {
    char text[128];
};
struct command_tip command_tip(enum command_id id);

// As the listed game's tags name the side's player, or "White" or "Black".
const char *player_name(const struct model *model, enum colour side);

struct square_colours square_colours_of(enum board_colours choice);

// For text on a card.
uint32_t quality_colour(enum move_quality quality);

// "1:02:03.4".
struct time_text {
    char text[32];
};
struct time_text time_as_text(int64_t time);
