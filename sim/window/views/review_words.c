// The review's part of the analysis card.

#include "views.h"

#include "allocation.h"
#include "analysis_text.h"

#include <stdio.h>

#define TALLY_ROW 17.0F
#define TALLY_CELL 64.0F

bool review_is_shown(const struct model *model)
{
    return model->review.review != NULL && model->ui.view == VIEW_STUDY;
}

bool review_shows_answer(const struct model *model)
{
    return !model->ui.hides_answers || model->review.revealed_ply == model->game.record.viewed;
}

static void draw_tally(struct view *view, struct box row, enum colour side)
{
    struct gui *gui = &view->gui;
    const struct review *review = view->model->review.review;
    struct review_tally tally = review_tally(review, side);
    struct text_buffer words = {0};
    analysis_say_tally(review, side, &words);
    gui_describe(gui, row, "tally", text_string(&words));
    gui_offer_tip(gui, row, text_string(&words));
    text_free(&words);
    for (enum move_quality quality = QUALITY_BLUNDER; quality > QUALITY_GOOD; quality--) {
        size_t count = tally.by_quality[quality];
        uint32_t colour = count > 0 ? quality_colour(quality) : colour_faded(COLOUR_MUTED, 0.5F);
        widget_label(gui, box_cut_right(&row, TALLY_CELL), style_strong(colour, ALIGN_CENTRE),
                     "%zu", count);
    }
    canvas_text(gui->canvas, row, style_small(COLOUR_MUTED, ALIGN_LEFT),
                player_name(view->model, side));
}

static void draw_tally_headings(struct gui *gui, struct box row)
{
    static const char *const headings[] = {"blunders", "mistakes", "inaccurate"};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        canvas_text(gui->canvas, box_inset(box_cut_right(&row, TALLY_CELL), -2),
                    (struct text_style){11, COLOUR_MUTED, ALIGN_CENTRE, CUT_REGULAR, 0},
                    headings[i]);
    }
}

static void draw_head(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    const struct review *review = view->model->review.review;
    struct box corner = {column->x + column->w - 124, column->y, 124, ROW_HEIGHT};
    widget_heading(gui, column, "REVIEW");
    struct button hide = {.label = "Hide answers",
                          .tip = "Show a better move only once you have tried to find it",
                          .on = view->model->ui.hides_answers,
                          .quiet = true};
    if (!review_is_finished(review)) {
        char count[48];
        snprintf(count, sizeof count, "%zu of %zu", review->judged_count, review->game.ply_count);
        widget_progress(gui, corner, (float)review->judged_count / (float)review->game.ply_count);
        gui_describe(gui, corner, "progress", count);
    } else if (widget_button(gui, box_cut_right(&corner, 108), hide)) {
        view_ask(view, ACTION_TOGGLE_ANSWERS, 0);
    }
    box_cut_top(column, 2);
    draw_tally_headings(gui, box_cut_top(column, TALLY_ROW));
    draw_tally(view, box_cut_top(column, TALLY_ROW), WHITE);
    draw_tally(view, box_cut_top(column, TALLY_ROW), BLACK);
    box_cut_top(column, GAP);
    canvas_fill(gui->canvas, box_cut_top(column, 1), 0, COLOUR_RULE);
    box_cut_top(column, GAP);
}

static void draw_retry(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    const struct review *review = view->model->review.review;
    const struct retry *retry = &view->model->review.retry;
    struct text_buffer text = {0};
    if (retry->is_answered) {
        bool is_good = retry->answer.quality <= QUALITY_GOOD;
        widget_paragraph(gui, column,
                         style_strong(quality_colour(retry->answer.quality), ALIGN_LEFT), "retry",
                         is_good ? "Well done." : "Not yet. Try another move.");
        analysis_say_quality(&review->game.plies[retry->ply - 1].position, &retry->answer, &text);
    } else if (retry->move != NO_MOVE) {
        text_append(&text, "Thinking…");
    } else {
        text_append_format(&text,
                           "The game went on with %s. Look for the best move, and make it "
                           "on the board or type it.",
                           chess_game_move_name(&review->game, retry->ply).text);
    }
    widget_paragraph(gui, column, style_plain(COLOUR_TEXT, ALIGN_LEFT), "judgement",
                     text_string(&text));
    text_free(&text);
}

static void draw_judgement(struct view *view, struct box *column)
{
    const struct review *review = view->model->review.review;
    size_t ply = view->model->game.record.viewed;
    const struct enquiry *judged = review_move(review, ply);
    if (judged == NULL) {
        widget_note(&view->gui, column,
                    ply == 0 ? "Pick a move, or go to the next mistake."
                             : "The review has not come to this move yet.");
        return;
    }
    struct text_buffer text = {0};
    (review_shows_answer(view->model) ? analysis_say_judgement : analysis_say_quality)(
        &review->game.plies[ply - 1].position, judged, &text);
    widget_paragraph(&view->gui, column, style_plain(COLOUR_TEXT, ALIGN_LEFT), "judgement",
                     text_string(&text));
    text_free(&text);
}

void review_words_draw(struct view *view, struct box *column)
{
    draw_head(view, column);
    if (view->model->review.retry.ply > 0) {
        draw_retry(view, column);
    } else if (!advice_takes_moves(&view->model->advice)) {
        draw_judgement(view, column);
    }
}

void review_buttons_draw(struct view *view, struct box row)
{
    const struct model *model = view->model;
    const struct enquiry *judged = game_review_move(&model->review, model->game.record.viewed);
    bool retries = model->review.retry.ply > 0;
    struct button again = {.label = retries ? "Show answer" : NULL,
                           .dim = !retries && (judged == NULL || judged->quality == QUALITY_BEST)};
    command_button(view, box_cut_left(&row, CONTROL_HEIGHT), COMMAND_PREVIOUS_MISTAKE,
                   (struct button){.name = "Previous mistake"});
    box_cut_left(&row, GAP);
    command_button(view, box_column(row, 0, 2, GAP), COMMAND_NEXT_MISTAKE,
                   (struct button){.primary = true});
    command_button(view, box_column(row, 1, 2, GAP), COMMAND_TRY_AGAIN, again);
}
