#include "views.h"

#include "game_jobs.h"
#include "operator.h"
#include "play_on.h"

#define HEADLINE_HEIGHT 44.0F
#define TRAY_HEIGHT 52.0F

static void draw_taken_pieces(struct view *view, struct box box, const struct chess_game *game)
{
    int taken[PIECE_COUNT] = {0};
    bool any = false;
    for (size_t ply = 1; ply <= view->desk->score.viewed; ply++) {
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
    const struct game_record *score = &view->desk->score;
    const struct chess_game *game = game_record_game(score);
    if (game == NULL) {
        return;
    }
    if (view->captioned_ply != score->viewed) {
        view->captioned_ply = score->viewed;
        view->comment_offset = 0;
    }
    const char *title = score->follows_file ? chess_game_title(game, score->viewed) : "";
    const char *comment = chess_game_comment(game, score->viewed);
    if (title[0] == '\0' && comment[0] == '\0') {
        if (!desk_game_is_fresh(view->desk)) {
            draw_taken_pieces(view, box, game);
            return;
        }
        comment = "Click or drag a piece to move it, or type the move on the keypad.";
    }
    draw_words(view, box, title, comment);
}

// Whether a piece may be picked up. If not, a click on the board is told why.
static bool may_move(struct view *view, const struct position *position)
{
    struct desk *desk = view->desk;
    struct problem problem = {"it is the CT800's turn"};
    bool is_typing = desk->jobs.count > 0 && desk->jobs.waiting[0].pace == JOB_AS_TYPED;
    if (advice_takes_moves(&desk->advice) || game_record_is_browsing(&desk->score)) {
        return true;
    }
    if (is_typing ? !desk->situation.computer_plays[position->side]
                  : operator_can_move(desk->rig.device, &problem)) {
        return true;
    }
    if (gui_was_pressed(&view->gui, view->board.box)) {
        desk_tell_why(desk, &problem);
    }
    return false;
}

static void take_move(struct view *view, const struct position *position)
{
    struct desk *desk = view->desk;
    if (!may_move(view, position)) {
        chessboard_let_go(&view->board);
        return;
    }
    chess_move move = chessboard_take_move(&view->gui, &view->board, position);
    if (move == NO_MOVE) {
        return;
    }
    if (advice_takes_moves(&desk->advice)) {
        if (!advice_try_move(&desk->advice, move)) {
            desk_tell(desk, "What if holds %d moves. Undo or clear some.", ANALYSIS_TRY_LIMIT);
        }
        return;
    }
    if (game_record_is_browsing(&desk->score)) {
        desk_start(desk, job_play_on(desk->score.viewed));
    }
    desk_start(desk, job_move(move));
}

void board_view_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    struct desk *desk = view->desk;
    struct position position;
    chess_move last_move = NO_MOVE;
    position_clear(&position);
    bool has_game = desk_shown_position(desk, &position, &last_move);

    struct box headline = box_cut_top(&box, HEADLINE_HEIGHT);
    view->board.box = box_cut_top(&box, box.w);
    view->board.flipped = desk->flipped;
    chessboard_draw_squares(gui, &view->board, &position, last_move);
    headline_draw(view, box_cut_top(&headline, CONTROL_HEIGHT + 2), &position);
    box_cut_top(&box, PADDING);
    command_row(view, box_cut_bottom(&box, CONTROL_HEIGHT), COMMAND_OPEN, COMMAND_SAVE_PGN);
    box_cut_bottom(&box, GAP);
    draw_caption(view, box);
    if (!has_game) {
        canvas_fill(gui->canvas, view->board.box, CARD_RADIUS, 0x1F242880);
        may_move(view, &position);
        return;
    }
    analysis_marks_draw_under(view, &position);
    chessboard_draw_pieces(gui, &view->board, &position);
    analysis_marks_draw_over(view, &position);
    if (gui_is_over(gui, view->board.box)) {
        game_record_step(&desk->score, -(int)gui->wheel);
    }
    take_move(view, &position);
}
