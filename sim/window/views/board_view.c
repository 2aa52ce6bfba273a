#include "views.h"

#include "file_jobs.h"
#include "game_jobs.h"
#include "operator.h"

#include <stdio.h>

#define HEADLINE_HEIGHT 44.0F
#define TRAY_HEIGHT 52.0F

static const char *const colour_names[COLOUR_COUNT] = {"White", "Black"};

// What the device is doing, unless it waits for a move.
static const char *device_doing(const struct desk *desk)
{
    static const char *const screens[ANNOUNCED_SCREEN_COUNT] = {
        [ANNOUNCED_NO_SCREEN] = "The CT800 is starting",
        [ANNOUNCED_BUSY] = "The CT800 is starting",
        [ANNOUNCED_THINKING] = "The CT800 is thinking",
        [ANNOUNCED_DIALOGUE] = "The CT800 waits for EN or CL",
        [ANNOUNCED_MENU] = "The CT800's menu is open",
        [ANNOUNCED_OPTION] = "The CT800's menu is open",
        [ANNOUNCED_VIEWER] = "The CT800 shows a viewer; CL leaves it",
        [ANNOUNCED_EDITOR] = "The CT800's position editor is open",
        [ANNOUNCED_HALTED] = "The CT800 has stopped",
    };
    if (!device_board(desk->rig.device)->powered) {
        return "The CT800 is off";
    }
    if (desk->rig.image != NULL && desk->announced.screen == ANNOUNCED_NO_SCREEN) {
        return "This flash image announces no game";
    }
    return screens[desk->announced.screen];
}

static void write_headline(const struct desk *desk, const struct position *position, char *text,
                           size_t size)
{
    const struct announced *announced = &desk->announced;
    const char *mover = colour_names[position->side];
    const char *check = position_in_check(position) ? ", in check" : "";
    if (advice_takes_moves(&desk->advice)) {
        snprintf(text, size, "Try a move for %s", mover);
    } else if (score_sheet_is_browsing(&desk->score)) {
        const struct chess_game *game = score_sheet_game(&desk->score);
        size_t ply = desk->score.viewed;
        snprintf(text, size, "%s%s", ply > 0 ? "After " : "At the start",
                 ply > 0 ? chess_game_move_name(game, ply).text : "");
    } else if (announced->has_game && announced->reason[0] != '\0') {
        snprintf(text, size, "Game over: %s, %s", announced->reason, announced->result);
    } else if (device_doing(desk) != NULL) {
        snprintf(text, size, "%s", device_doing(desk));
    } else if (announced->computer_plays[position->side]) {
        snprintf(text, size, "The CT800 is thinking");
    } else if (announced->computer_plays[colour_other(position_side(position))]) {
        snprintf(text, size, "Your move%s", check);
    } else {
        snprintf(text, size, "%s to move%s", mover, check);
    }
}

static void draw_headline(struct view *view, struct box line, const struct position *position)
{
    struct gui *gui = &view->gui;
    struct button primary = {.primary = true};
    if (score_sheet_is_browsing(&view->desk->score)) {
        command_button(view, box_cut_right(&line, 156), COMMAND_PLAY_ON, primary);
    } else if (desk_has_game_to_continue(view->desk)) {
        command_button(view, box_cut_right(&line, 96), COMMAND_CONTINUE, primary);
        box_cut_right(&line, GAP + 2);
        widget_label(gui, box_cut_right(&line, 110), style_small(COLOUR_MUTED, ALIGN_RIGHT),
                     "A game is saved");
    }
    struct point disc = box_centre(box_cut_left(&line, 24));
    canvas_disc(gui->canvas, disc, 8, COLOUR_MUTED);
    canvas_disc(gui->canvas, disc, 7, position->side == WHITE ? COLOUR_WHITE : COLOUR_BLACK);
    box_cut_left(&line, GAP);
    char text[160];
    write_headline(view->desk, position, text, sizeof text);
    canvas_text(gui->canvas, line, (struct text_style){.size = TEXT_LARGE, .colour = COLOUR_TEXT},
                text);
    gui_describe(gui, line, "headline", text);
}

static void draw_taken_pieces(struct view *view, struct box box, const struct chess_game *game)
{
    int taken[PIECE_COUNT] = {0};
    for (size_t ply = 1; ply <= view->desk->score.viewed; ply++) {
        const struct chess_ply *after = &game->plies[ply];
        enum piece_type type = position_captured(&after[-1].position, after->move);
        taken[piece_make(position_side(&after->position), type)] += type != NO_PIECE_TYPE;
    }
    chessboard_draw_tray(&view->gui, box_cut_top(&box, TRAY_HEIGHT), taken);
}

// The file's words if it has any, and else the pieces taken.
static void draw_caption(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct score_sheet *score = &view->desk->score;
    const struct chess_game *game = score_sheet_game(score);
    if (game == NULL) {
        return;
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
    if (title[0] != '\0') {
        struct box line = box_cut_top(&box, ROW_HEIGHT);
        canvas_text(gui->canvas, line, style_strong(COLOUR_TEXT, ALIGN_CENTRE), title);
        gui_describe(gui, line, "title", title);
        gui_offer_tip(gui, line, title);
    }
    struct text_style style = style_small(COLOUR_MUTED, ALIGN_CENTRE);
    float height = canvas_paragraph_height(gui->canvas, box.w - 2 * GAP, style, comment);
    struct canvas_view former;
    struct box content = widget_scroll(gui, box, height, &view->comment_offset, &former);
    widget_paragraph(gui, &content, style, "comment", comment);
    canvas_restore(gui->canvas, former);
}

// Whether a piece may be picked up. If not, a click on the board is told why.
static bool may_move(struct view *view, const struct position *position)
{
    struct desk *desk = view->desk;
    struct problem problem = {"it is the CT800's turn"};
    bool is_typing = desk->jobs.count > 0 && desk->jobs.waiting[0].pace == JOB_AS_TYPED;
    if (advice_takes_moves(&desk->advice) || score_sheet_is_browsing(&desk->score)) {
        return true;
    }
    if (is_typing ? !desk->announced.computer_plays[position->side]
                  : operator_can_move(desk->rig.device, &problem)) {
        return true;
    }
    if (gui_was_pressed(&view->gui, view->board.box)) {
        desk_tell(desk, "No move now: %s.", problem.text);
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
    if (score_sheet_is_browsing(&desk->score)) {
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
    draw_headline(view, box_cut_top(&headline, CONTROL_HEIGHT + 2), &position);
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
        score_sheet_step(&desk->score, -(int)gui->wheel);
    }
    take_move(view, &position);
}
