#include "views.h"

#include "operator.h"

#define HEADLINE_HEIGHT 44.0F
#define TRAY_HEIGHT 52.0F

static void draw_taken_pieces(struct view *view, struct box box, const struct chess_game *game)
{
    int taken[PIECE_COUNT] = {0};
    bool any = false;
    for (size_t ply = 1; ply <= view->model->game.record.viewed; ply++) {
        const struct chess_ply *after = &game->plies[ply];
        enum piece_type type = position_captured(&after[-1].position, after->move);
        taken[piece_make(position_side(&after->position), type)] += type != NO_PIECE_TYPE;
        any = any || type != NO_PIECE_TYPE;
    }
    if (any) {
        chessboard_draw_tray(&view->gui, box_cut_top(&box, TRAY_HEIGHT), taken);
    }
}

static void draw_words(struct view *view, struct box box, const char *title, const char *comment)
{
    struct gui *gui = &view->gui;
    struct text_style title_style = style_strong(COLOUR_TEXT, ALIGN_CENTRE);
    struct text_style style = style_small(COLOUR_MUTED, ALIGN_CENTRE);
    float width = box.w - 2 * GAP;
    float height = canvas_paragraph_height(gui->canvas, width, title_style, title) +
                   canvas_paragraph_height(gui->canvas, width, style, comment);
    struct canvas_view former;
    struct box content = widget_scroll(gui, box, height, &view->comment_offset, &former);
    widget_paragraph(gui, &content, title_style, "title", title);
    widget_paragraph(gui, &content, style, "comment", comment);
    canvas_restore(gui->canvas, former);
}

// The file's words if it has any, and else the pieces taken.
static void draw_caption(struct view *view, struct box box)
{
    const struct game_record *record = &view->model->game.record;
    const struct chess_game *game = game_record_game(record);
    if (game == NULL) {
        return;
    }
    if (view->captioned_ply != record->viewed) {
        view->captioned_ply = record->viewed;
        view->comment_offset = 0;
    }
    const char *title = record->follows_file ? chess_game_title(game, record->viewed) : "";
    const char *comment = chess_game_comment(game, record->viewed);
    if (title[0] == '\0' && comment[0] == '\0') {
        if (!present_game_is_fresh(&view->model->game)) {
            draw_taken_pieces(view, box, game);
            return;
        }
        comment = "Click or drag a piece to move it, or type the move on the keypad.";
    }
    draw_words(view, box, title, comment);
}

// Whether a piece may be picked up. If not, a click on the chessboard is told why.
static bool may_move(struct view *view, const struct position *position)
{
    const struct model *model = view->model;
    struct problem problem = {"it is the CT800's turn"};
    bool is_typing = model->jobs.count > 0 && model->jobs.waiting[0].kind == JOB_MOVE;
    if (advice_takes_moves(&model->advice) || game_record_is_browsing(&model->game.record)) {
        return true;
    }
    if (is_typing ? !model->game.situation.computer_plays[position->side]
                  : operator_can_move(model->device, &problem)) {
        return true;
    }
    if (gui_was_pressed(&view->gui, view->chessboard.box)) {
        view_tell_why(view, &problem);
    }
    return false;
}

static void take_move(struct view *view, const struct position *position)
{
    if (!may_move(view, position)) {
        chessboard_let_go(&view->chessboard);
        return;
    }
    chess_move move = chessboard_take_move(&view->gui, &view->chessboard, position);
    if (move != NO_MOVE) {
        actions_add(&view->actions, (struct action){ACTION_MOVE, .move = move});
    }
}

void chessboard_view_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct model *model = view->model;
    struct position position;
    chess_move last_move = NO_MOVE;
    position_clear(&position);
    bool has_game = model_shown_position(model, &position, &last_move);

    struct box headline = box_cut_top(&box, HEADLINE_HEIGHT);
    view->chessboard.box = box_cut_top(&box, box.w);
    view->chessboard.flipped = model->ui.flipped;
    chessboard_draw_squares(gui, &view->chessboard, &position, last_move);
    headline_draw(view, box_cut_top(&headline, CONTROL_HEIGHT + 2), &position);
    box_cut_top(&box, PADDING);
    command_row(view, box_cut_bottom(&box, CONTROL_HEIGHT), COMMAND_OPEN, COMMAND_SAVE_PGN);
    box_cut_bottom(&box, GAP);
    draw_caption(view, box);
    if (!has_game) {
        canvas_fill(gui->canvas, view->chessboard.box, CARD_RADIUS, 0x1F242880);
        may_move(view, &position);
        return;
    }
    analysis_marks_draw_under(view, &position);
    chessboard_draw_pieces(gui, &view->chessboard, &position);
    analysis_marks_draw_over(view, &position);
    if (gui->wheel != 0 && gui_is_over(gui, view->chessboard.box)) {
        view_ask(view, ACTION_STEP, -(int)gui->wheel);
    }
    take_move(view, &position);
}
