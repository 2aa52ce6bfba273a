#include "views.h"

#include <stdio.h>

static bool draw_button(struct gui *gui, struct box *row, struct button button)
{
    return widget_button(gui, widget_cut_button(gui, row, button.label), button);
}

static void draw_flag(struct gui *gui, struct box *row, const char *text, const char *tip)
{
    struct text_style style = style_small(COLOUR_ACCENT, ALIGN_CENTRE);
    struct box place =
        box_cut_right(row, canvas_text_width(gui->canvas, style, text) + 2 * PADDING);
    struct box flag = box_around(box_centre(place), place.w, ROW_HEIGHT);
    box_cut_right(row, GAP);
    canvas_fill(gui->canvas, flag, ROW_HEIGHT, colour_faded(COLOUR_ACCENT, 0.14F));
    canvas_text(gui->canvas, flag, style, text);
    gui_offer_tip(gui, flag, tip);
    gui_describe(gui, flag, "flag", text);
}

// What holds for as long as it holds, whatever the message is.
static void draw_flags(struct view *view, struct box *row)
{
    const struct model *model = view->model;
    struct gui *gui = &view->gui;
    char text[64];
    if (model->game.situation.save == SAVED_MANUALLY) {
        draw_flag(gui, row, "auto-save is off",
                  "A manual save blocks it. Erase that in the file menu to switch it on again.");
    }
    if (model->game.situation.has_game && model->game.situation.doubt != NULL) {
        draw_flag(gui, row, "game in doubt", model->game.situation.doubt);
    }
    if (model->pacer.paused) {
        draw_flag(gui, row, "paused", "Pause, on the bench, lets time go on (Ctrl+P)");
    } else if (pacer_is_lagging(&model->pacer)) {
        snprintf(text, sizeof text, "time lags: %d%%", model->pacer.percent_achieved / 5 * 5);
        draw_flag(
            gui, row, text,
            "This computer cannot keep up, so virtual time runs slower. Results are the same.");
    } else if (model->pacer.time_scale == PACER_UNLIMITED) {
        draw_flag(gui, row, "speed max", "The CT800 thinks as fast as this computer can");
    } else if (model->pacer.time_scale > 1) {
        snprintf(text, sizeof text, "speed %u×", model->pacer.time_scale);
        draw_flag(gui, row, text, "Virtual time runs faster than real time");
    }
}

static void draw_message(struct gui *gui, struct box row, const char *name, const char *text,
                         uint32_t colour)
{
    struct text_style style = style_plain(colour, ALIGN_LEFT);
    if (canvas_text_width(gui->canvas, style, text) > row.w) {
        style.size = TEXT_SMALL;
        gui_offer_tip(gui, row, text);
    }
    float most = canvas_paragraph_height(gui->canvas, row.w, style, "two\nlines");
    float height = clamped(canvas_paragraph_height(gui->canvas, row.w, style, text), 0, most);
    struct box room = box_around(box_centre(row), row.w, height);
    widget_paragraph(gui, &room, style, name, text);
}

static void draw_job(struct view *view, struct box row)
{
    const struct job_queue *jobs = &view->model->jobs;
    bool is_long = jobs_pace(jobs) == PACE_FLAT_OUT;
    if (is_long && draw_button(&view->gui, &row, (struct button){.label = "Cancel"})) {
        view_ask(view, ACTION_CANCEL_JOB, 0);
    }
    draw_flags(view, &row);
    if (is_long) {
        struct box bar = box_inset(box_cut_right(&row, row.w / 2), GAP);
        widget_progress(&view->gui, bar,
                        jobs->total > 0 ? (float)jobs->done / (float)jobs->total : 0);
    }
    struct text_buffer text = {0};
    text_append(&text, jobs_doing(jobs));
    if (jobs->waiting[0].kind == JOB_FIND_MATE) {
        text_append_format(&text, " in %d", jobs->done + 1);
    }
    draw_message(&view->gui, row, "job", text.bytes, COLOUR_TEXT);
    text_free(&text);
}

static void draw_notice(struct view *view, struct box row)
{
    const struct notice *notice = &view->model->notice;
    struct button offer = {.label = notice->offer, .primary = true};
    if (notice->expires_at == NEVER &&
        draw_button(&view->gui, &row, (struct button){.label = "✕", .name = "dismiss"})) {
        view_ask(view, ACTION_DISMISS, 0);
    }
    if (notice->offer != NULL) {
        command_button(view, widget_cut_button(&view->gui, &row, offer.label), COMMAND_TAKE_OFFER,
                       offer);
    }
    draw_flags(view, &row);
    draw_message(&view->gui, row, notice->is_error ? "error" : "notice", notice->message.text,
                 notice->is_error ? COLOUR_BAD : COLOUR_TEXT);
}

static void draw_state(struct view *view, struct box row)
{
    const struct model *model = view->model;
    const char *failure = device_failure(model->device);
    draw_flags(view, &row);
    if (failure != NULL) {
        draw_message(&view->gui, row, "error", failure, COLOUR_BAD);
    } else if (model->script_step.text[0] != '\0') {
        draw_message(&view->gui, row, "step", model->script_step.text, COLOUR_IDEA);
    }
}

// Buttons stand to the right of the flags, which come and go and would move them.
void status_bar_draw(struct view *view, struct box box)
{
    const struct model *model = view->model;
    if (model->ui.device_alone && model_offers_saved_game(model)) {
        const char *label = commands[COMMAND_CONTINUE].label;
        command_button(view, widget_cut_button(&view->gui, &box, label), COMMAND_CONTINUE,
                       (struct button){.primary = true});
    }
    warnings_button_draw(view, &box);
    if (jobs_doing(&model->jobs) != NULL) {
        draw_job(view, box);
    } else if (model->notice.message.text[0] != '\0') {
        draw_notice(view, box);
    } else {
        draw_state(view, box);
    }
}
