#include "views.h"

#include "analysis_text.h"
#include "chess_words.h"
#include "san.h"

#include <stdio.h>

#define TALLEST 372.0F
#define REVIEW_HEIGHT 276.0F // most judgements fit, so that the card keeps still
#define TERM_ROW 17.0F
#define LABEL_WIDTH 24.0F

// Shows the text as a paragraph, and frees it.
static void say(struct gui *gui, struct box *column, struct text_style style, const char *name,
                struct text_buffer *text)
{
    widget_paragraph(gui, column, style, name, text_string(text));
    box_cut_top(column, 3);
    text_free(text);
}

static void say_small(struct gui *gui, struct box *column, const char *name,
                      struct text_buffer *text)
{
    say(gui, column, style_small(COLOUR_MUTED, ALIGN_LEFT), name, text);
}

static void draw_state(struct gui *gui, struct box *column, const struct analysis *analysis)
{
    struct text_buffer text = {0};
    analysis_say_state(analysis, &text);
    say(gui, column, style_plain(COLOUR_TEXT, ALIGN_LEFT), "state", &text);
}

static void draw_term(struct gui *gui, struct box *column, const struct analysis_term *term,
                      uint32_t colour)
{
    struct box row = box_cut_top(column, TERM_ROW);
    struct text_style number = style_small(colour, ALIGN_RIGHT);
    gui_describe(gui, row, "term", term->name);
    widget_label(gui, box_cut_right(&row, 52), number, "%+.2f",
                 (term->value[WHITE] - term->value[BLACK]) / 100.0);
    widget_label(gui, box_cut_right(&row, 52), number, "%.2f", term->value[BLACK] / 100.0);
    widget_label(gui, box_cut_right(&row, 52), number, "%.2f", term->value[WHITE] / 100.0);
    canvas_text(gui->canvas, row, style_small(colour, ALIGN_LEFT), term->name);
}

static void draw_full_state(struct gui *gui, struct box *column, const struct analysis *analysis)
{
    const struct analysis_state *state = &analysis->state;
    struct text_buffer text = {0};
    draw_state(gui, column, analysis);
    analysis_say_range(analysis, &text);
    say_small(gui, column, "range", &text);
    san_append_line(&text, &analysis->position, state->best_line.moves, state->best_line.length);
    say(gui, column, style_small(COLOUR_IDEA, ALIGN_LEFT), "best line", &text);
    if (state->term_count == 0) {
        return;
    }
    struct box heads = box_cut_top(column, ROW_HEIGHT);
    struct text_style style = style_small(COLOUR_TEXT, ALIGN_RIGHT);
    canvas_text(gui->canvas, box_cut_right(&heads, 52), style, "lead");
    canvas_text(gui->canvas, box_cut_right(&heads, 52), style, "Black");
    canvas_text(gui->canvas, box_cut_right(&heads, 52), style, "White");
    canvas_text(gui->canvas, heads, style_small(COLOUR_TEXT, ALIGN_LEFT), "Before search");
    for (size_t i = 0; i < state->term_count; i++) {
        draw_term(gui, column, &state->terms[i], COLOUR_MUTED);
    }
    canvas_fill(gui->canvas, box_cut_top(column, 1), 0, COLOUR_RULE);
    draw_term(gui, column, &state->total, COLOUR_TEXT);
}

static void draw_enquiry(struct gui *gui, struct box *column, const struct analysis *analysis)
{
    struct text_buffer text = {0};
    analysis_say_enquiry(analysis, &text);
    say(gui, column, style_plain(COLOUR_TEXT, ALIGN_LEFT), "enquiry", &text);
}

static void draw_rated_move(struct gui *gui, struct box *column, const char *label, uint32_t colour,
                            const struct position *position, const struct rated_move *rated)
{
    struct box row = box_cut_top(column, ROW_HEIGHT - 3);
    struct san san = san_write(position, rated->move);
    gui_describe(gui, row, "rated move", san.text);
    canvas_text(gui->canvas, box_cut_left(&row, LABEL_WIDTH), style_strong(colour, ALIGN_LEFT),
                label);
    canvas_text(gui->canvas, row, style_plain(COLOUR_TEXT, ALIGN_LEFT), san.text);
    canvas_text(gui->canvas, row, style_plain(COLOUR_TEXT, ALIGN_RIGHT),
                analysis_label(rated->verdict).text);
    struct box indented = {row.x, column->y, row.w, column->h};
    struct text_buffer text = {0};
    analysis_say_reasons(rated, &text);
    say_small(gui, &indented, "reasons", &text);
    box_cut_top(column, indented.y - column->y);
}

static void draw_what_ifs(struct gui *gui, struct box *column, const struct analysis *analysis)
{
    for (size_t i = analysis->what_if_count; i-- > 0;) {
        const struct what_if *what_if = &analysis->what_ifs[i];
        struct box indented = {column->x + LABEL_WIDTH, column->y, column->w - LABEL_WIDTH,
                               column->h};
        struct text_buffer text = {0};
        canvas_text(gui->canvas, (struct box){column->x, column->y, LABEL_WIDTH, ROW_HEIGHT - 3},
                    style_strong(COLOUR_ACCENT, ALIGN_LEFT), what_if->label);
        analysis_say_what_if(what_if, &text);
        say(gui, &indented, style_plain(COLOUR_TEXT, ALIGN_LEFT), "what if", &text);
        box_cut_top(column, indented.y - column->y);
        for (size_t k = 0; k < what_if->reply_count; k++) {
            const struct what_if_reply *reply = &what_if->replies[k];
            const char rank[] = {(char)('1' + k), '\0'};
            draw_rated_move(gui, column, rank, COLOUR_IDEA, &what_if->after, &reply->rated);
        }
        box_cut_top(column, GAP);
    }
}

static bool has_trial_buttons(const struct advice *advice)
{
    return advice_is_on(advice, ANALYSIS_WHAT_IF) && advice->try_count > 0;
}

static void draw_trial_buttons(struct view *view, struct box row)
{
    struct gui *gui = &view->gui;
    const struct advice *advice = &view->model->advice;
    struct button other = {.label = "Other move",
                           .tip = "Go back to the real position and try another first move",
                           .on = advice->next_is_alternative};
    if (widget_button(gui, box_cut_left(&row, 110), other)) {
        view_ask(view, ACTION_TOGGLE_ALTERNATIVE, 0);
    }
    box_cut_left(&row, GAP);
    static const char *const labels[] = {"Undo", "Clear"};
    int chosen = widget_choice(gui, row, labels, 2, -1);
    if (chosen >= 0) {
        view_ask(view, ACTION_KEEP_TRIES, chosen == 0 ? (int)advice->try_count - 1 : 0);
    }
}

static void draw_heading(struct gui *gui, struct box *column, const char *title,
                         const struct consultation *consultation)
{
    struct box row = {column->x, column->y, column->w, ROW_HEIGHT};
    struct text_style style = style_small(COLOUR_MUTED, ALIGN_RIGHT);
    if (consultation->asked && !consultation->settled) {
        widget_label(gui, row, style, "thinking…");
    } else if (consultation->answered && consultation->result.depth > 0) {
        widget_label(gui, row, style, "depth %d", consultation->result.depth);
    }
    widget_heading(gui, column, title);
}

static void draw_topic(struct gui *gui, struct box *column, const struct advice *advice)
{
    static const struct {
        const char *title;
        void (*draw)(struct gui *gui, struct box *column, const struct analysis *analysis);
    } topics[] = {
        [ANALYSIS_BRIEF_STATE] = {"STATE", draw_state},
        [ANALYSIS_FULL_STATE] = {"FULL STATE", draw_full_state},
        [ANALYSIS_ENQUIRE] = {"ENQUIRE", draw_enquiry},
        [ANALYSIS_WHAT_IF] = {"WHAT IF", draw_what_ifs},
    };
    draw_heading(gui, column, topics[advice->topic].title, &advice->about_topic);
    if (advice->topic == ANALYSIS_WHAT_IF && advice->try_count == 0) {
        widget_note(gui, column,
                    "Move pieces of either side in turn, and see the best replies. "
                    "Switch What if off to play again.");
    }
    if (advice->about_topic.answered) {
        topics[advice->topic].draw(gui, column, &advice->about_topic.result);
    }
    if (advice->topic == ANALYSIS_ENQUIRE) {
        widget_note(
            gui, column,
            "Move a piece to ask about a move from here. Switch Enquire off to play again.");
    }
}

static void draw_hints(struct gui *gui, struct box *column, const struct consultation *hints)
{
    draw_heading(gui, column, "HINTS", hints);
    if (!hints->asked) {
        widget_note(gui, column, "They return on your turn.");
    } else if (hints->answered && hints->result.hints.count == 0) {
        widget_note(gui, column, "The game is over.");
    }
    for (size_t i = 0; hints->answered && i < hints->result.hints.count; i++) {
        const char label[] = {(char)('1' + i), '\0'};
        draw_rated_move(gui, column, label, COLOUR_GOOD, &hints->result.position,
                        &hints->result.hints.moves[i]);
    }
}

static void draw_territory(struct view *view, struct box *column)
{
    struct gui *gui = &view->gui;
    struct analysis analysis = {.function = ANALYSIS_TERRITORY};
    chess_move last_move = NO_MOVE;
    struct box legend = {column->x, column->y, column->w, ROW_HEIGHT};
    widget_heading(gui, column, "TERRITORY");
    for (int side = BLACK; side >= WHITE; side--) {
        canvas_text(gui->canvas, box_cut_right(&legend, 38), style_small(COLOUR_MUTED, ALIGN_LEFT),
                    words_side((enum colour)side));
        canvas_fill(gui->canvas, box_around(box_centre(box_cut_right(&legend, 20)), 10, 10), 2,
                    side == WHITE ? COLOUR_WHITE_LAND : COLOUR_BLACK_LAND);
    }
    if (model_shown_position(view->model, &analysis.position, &last_move)) {
        struct text_buffer text = {0};
        territory_survey(&analysis.position, &analysis.territory);
        analysis_say_territory(&analysis, &text);
        say(gui, column, style_plain(COLOUR_TEXT, ALIGN_LEFT), "territories", &text);
    }
}

static void draw_mate(struct view *view, struct box *column)
{
    const struct found_mate *mate = &view->model->mate;
    const struct game_record *record = &view->model->game.record;
    char title[32];
    struct text_buffer text = {0};
    snprintf(title, sizeof title, "MATE IN %d", (mate->line.length + 1) / 2);
    widget_heading(&view->gui, column, title);
    san_append_line(&text, &game_record_game(record)->plies[record->viewed].position,
                    mate->line.moves, (size_t)mate->line.length);
    say(&view->gui, column, style_strong(COLOUR_TEXT, ALIGN_LEFT), "mate", &text);
    widget_note(&view->gui, column, "As the CT800 found it. ← and → play it out on the board.");
}

static bool has_foot(const struct model *model)
{
    return has_trial_buttons(&model->advice) || review_is_shown(model);
}

float analysis_card_height(const struct view *view)
{
    const struct model *model = view->model;
    const struct advice *advice = &model->advice;
    if (!advice->has_topic && !advice->hints_on && advice->territory == TERRITORY_OFF &&
        !review_is_shown(model) && model->mate.line.length == 0) {
        return 0;
    }
    float foot = has_foot(model) ? CONTROL_HEIGHT : 0;
    return clamped(view->analysis_height + foot + 2 * PADDING,
                   review_is_shown(model) ? REVIEW_HEIGHT : 4 * ROW_HEIGHT, TALLEST);
}

void analysis_card_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct advice *advice = &view->model->advice;
    struct box card = widget_card(gui, box);
    // The card grows upwards with each answer, so only its foot stands still.
    if (has_foot(view->model)) {
        (has_trial_buttons(advice) ? draw_trial_buttons : review_buttons_draw)(
            view, box_cut_bottom(&card, CONTROL_HEIGHT));
    }
    struct canvas_view former;
    struct box column =
        widget_scroll(gui, card, view->analysis_height - 1, &view->analysis_offset, &former);
    float top = column.y;
    column.h = 100 * TALLEST;
    if (view->model->mate.line.length > 0) {
        draw_mate(view, &column);
    }
    if (advice->has_topic) {
        draw_topic(gui, &column, advice);
        box_cut_top(&column, GAP);
    }
    if (advice->territory != TERRITORY_OFF) {
        draw_territory(view, &column);
        box_cut_top(&column, GAP);
    }
    if (advice->hints_on) {
        draw_hints(gui, &column, &advice->hints);
    }
    if (review_is_shown(view->model)) {
        review_words_draw(view, &column);
        box_cut_top(&column, GAP);
    }
    view->analysis_height = column.y - top;
    canvas_restore(gui->canvas, former);
}
