#include "views.h"

#include "analysis_text.h"
#include "operator.h"
#include "san.h"

#include <stdio.h>

#define NUMBER_WIDTH 44.0F

// Half-rows from the top of the list: a game that Black begins leaves the first one empty.
static size_t place_of(const struct chess_game *game, size_t ply)
{
    return ply - 1 + (game->plies[0].position.side == BLACK ? 1 : 0);
}

static float row_top(const struct chess_game *game, size_t ply)
{
    size_t row = ply == 0 ? 0 : place_of(game, ply) / 2;
    return (float)row * ROW_HEIGHT;
}

static void draw_mark(struct view *view, struct box cell, const char *label, size_t ply)
{
    const struct enquiry *judged = game_review_move(&view->model->review, ply);
    if (judged != NULL && judged->quality > QUALITY_GOOD && review_is_shown(view->model)) {
        struct text_style style = style_strong(quality_colour(judged->quality), ALIGN_LEFT);
        float taken = canvas_text_width(view->gui.canvas, style_plain(0, ALIGN_LEFT), label);
        box_cut_left(&cell, GAP + taken + 4);
        canvas_text(view->gui.canvas, cell, style, analysis_quality_mark(judged->quality));
        gui_describe(&view->gui, cell, "mark", analysis_quality_mark(judged->quality));
    }
}

static void draw_ply(struct view *view, const struct chess_game *game, size_t ply, struct box row)
{
    const struct game_record *record = &view->model->game.record;
    const struct position *before = &game->plies[ply - 1].position;
    struct box number = box_cut_left(&row, NUMBER_WIDTH);
    if (before->side == WHITE || ply == 1) {
        box_cut_right(&number, GAP);
        widget_label(&view->gui, number, style_small(COLOUR_MUTED, ALIGN_RIGHT), "%d.",
                     before->move_number);
    }
    struct san san = san_write(before, game->plies[ply].move);
    struct move_name name = chess_game_move_name(game, ply);
    char label[24];
    snprintf(label, sizeof label, "%s%s", san.text, chess_game_comment(game, ply)[0] ? "  ›" : "");
    struct button button = {.label = label,
                            .name = name.text,
                            .flat = true,
                            .on = ply == record->viewed,
                            .dim = ply > record->played.ply_count && ply != record->viewed};
    struct box cell = box_column(row, before->side, 2, 2);
    if (widget_button(&view->gui, cell, button)) {
        view_ask(view, ACTION_SHOW_PLY, (int)ply);
    }
    draw_mark(view, cell, label, ply);
}

static void draw_move_list(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct game_record *record = &view->model->game.record;
    const struct chess_game *game = game_record_game(record);
    struct box well = widget_well(gui, box);
    if (game == NULL || game->ply_count == 0) {
        struct box middle = box_around(box_centre(well), well.w - 4 * PADDING, 2 * ROW_HEIGHT);
        widget_paragraph(gui, &middle, style_small(COLOUR_MUTED, ALIGN_CENTRE), "note",
                         "Click or drag a piece to move it, or type the move on the keypad.");
        return;
    }
    if (view->listed_ply != record->viewed || view->listed_height != well.h) {
        view->listed_height = well.h;
        view->listed_ply = record->viewed;
        float top = row_top(game, record->viewed);
        view->move_list_offset =
            clamped(view->move_list_offset, top + 2 * ROW_HEIGHT - well.h, top);
    }
    bool has_result = game->result != CHESS_UNFINISHED;
    float height = row_top(game, game->ply_count) + (has_result ? 2.0F : 1.0F) * ROW_HEIGHT;
    struct canvas_view former;
    struct box list = widget_scroll(gui, well, height, &view->move_list_offset, &former);
    for (size_t ply = 1; ply <= game->ply_count; ply++) {
        struct box row = {list.x, list.y + row_top(game, ply), list.w, ROW_HEIGHT};
        if (row.y + row.h > well.y && row.y < well.y + well.h) {
            draw_ply(view, game, ply, row);
        }
    }
    if (has_result) {
        canvas_text(gui->canvas, box_cut_bottom(&list, ROW_HEIGHT),
                    style_strong(COLOUR_TEXT, ALIGN_CENTRE), chess_result_text(game->result));
    }
    canvas_restore(gui->canvas, former);
}

static void draw_file_games(struct view *view, struct box *card)
{
    const struct model *model = view->model;
    struct button previous = {.dim = !model_has_neighbour(model, false), .quiet = true};
    struct button next = {.dim = !model_has_neighbour(model, true), .quiet = true};
    if (previous.dim && next.dim) {
        return;
    }
    char label[32];
    snprintf(label, sizeof label, "Game %zu", model->file.loaded.number);
    struct box row = widget_row(card);
    command_button(view, box_cut_left(&row, 76), COMMAND_PREVIOUS_GAME, previous);
    command_button(view, box_cut_right(&row, 76), COMMAND_NEXT_GAME, next);
    command_button(view, row, COMMAND_GAMES, (struct button){.label = label, .quiet = true});
}

static void draw_go(struct view *view, struct box box)
{
    const struct model *model = view->model;
    bool thinking = model->game.situation.screen == SCREEN_THINKING;
    struct problem obstacle;
    struct button go = {
        .label = thinking ? "Move now" : "CT800 moves",
        .tip = thinking ? "Make the CT800 move at once (Space)"
                        : "Give this side to the CT800 (Space)",
        .quiet = true,
        .dim = !thinking && !operator_can_move(model->device, &obstacle),
    };
    if (!widget_button(&view->gui, box, go)) {
        return;
    }
    if (go.dim) {
        view_tell_why(view, &obstacle);
    } else {
        view_ask(view, ACTION_TAP_KEY, PAD_GO);
    }
}

static void draw_turn_buttons(struct view *view, struct box row)
{
    command_button(view, box_cut_left(&row, 92), COMMAND_TAKE_BACK, (struct button){.quiet = true});
    draw_go(view, box_cut_right(&row, 116));
    if (view->model->ui.view == VIEW_PLAY) {
        command_button(view, row, COMMAND_HINTS, (struct button){.quiet = true});
    }
}

static void draw_playing_buttons(struct view *view, struct box row)
{
    const struct present_game *game = &view->model->game;
    bool is_under_way = !present_game_is_fresh(game) && !present_game_is_over(game);
    bool is_next = present_game_is_fresh(game) && !model_offers_saved_game(view->model);
    struct box corner = box_cut_right(&row, 92);
    box_cut_right(&row, GAP);
    command_button(view, row, COMMAND_NEW_GAME, (struct button){.primary = is_next});
    if (!game->is_resigned) {
        command_button(view, corner, COMMAND_RESIGN, (struct button){.dim = !is_under_way});
    } else if (widget_button(
                   &view->gui, corner,
                   (struct button){.label = "Play on", .tip = "Take the resignation back (M)"})) {
        view_ask(view, ACTION_TAP_KEY, PAD_MENU);
    }
}

void game_card_draw(struct view *view, struct box box)
{
    struct box card = widget_card(&view->gui, box);
    if (view->model->ui.view == VIEW_PLAY) {
        draw_playing_buttons(view, widget_row(&card));
    } else {
        command_row(view, widget_row(&card), COMMAND_REVIEW, COMMAND_FIND_MATE);
    }
    if (analysis_card_height(view) == 0 || view->model->ui.view == VIEW_PLAY) {
        draw_turn_buttons(view, widget_row(&card));
    }
    draw_file_games(view, &card);
    draw_move_list(view, card);
}
