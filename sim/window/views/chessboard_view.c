#include "views.h"

#include "operator.h"

static bool may_move(const struct model *model, const struct position *position,
                     struct problem *problem)
{
    if (model->mate.shown > 0) {
        return FAIL(problem, "the board shows the mate; go back to its start to move");
    }
    if (model_tries_moves(model) || game_record_is_browsing(&model->game.record)) {
        return true;
    }
    if (model->game.is_resigned) {
        return FAIL(problem, "the game is over: %s", model->game.situation.reason);
    }
    if (model->jobs.count > 0 && model->jobs.waiting[0].kind == JOB_MOVE) {
        return !model->game.situation.computer_plays[position->side] ||
               FAIL(problem, "it is the CT800's turn");
    }
    return operator_can_move(model->device, problem);
}

// Whether a piece may be picked up. If not, a click on the chessboard is told why.
static bool takes_clicks(struct view *view, const struct position *position)
{
    struct problem problem;
    bool takes = may_move(view->model, position, &problem);
    if (!takes && gui_was_pressed(&view->gui, view->chessboard.box)) {
        view_tell_why(view, &problem);
    }
    return takes;
}

static void take_move(struct view *view, const struct position *position)
{
    if (!takes_clicks(view, position)) {
        chessboard_let_go(&view->chessboard);
        return;
    }
    chess_move move = chessboard_take_move(&view->gui, &view->chessboard, position);
    if (move != NO_MOVE) {
        actions_add(&view->actions, (struct action){ACTION_MOVE, .move = move});
    }
}

void chessboard_view_draw(struct view *view)
{
    struct gui *gui = &view->gui;
    const struct model *model = view->model;
    if (model->setup.is_open) {
        setup_chessboard_draw(view);
        return;
    }
    struct position position;
    chess_move last_move = NO_MOVE;
    position_clear(&position);
    bool has_game = model_shown_position(model, &position, &last_move);
    chessboard_draw_squares(gui, &view->chessboard, &position, last_move);
    if (!has_game) {
        canvas_fill(gui->canvas, view->chessboard.box, CARD_RADIUS, 0x1F242880);
        takes_clicks(view, &position);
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
