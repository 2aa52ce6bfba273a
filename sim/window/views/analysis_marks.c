#include "views.h"

#include "analysis_text.h"

#include <stdio.h>
#include <stdlib.h>

#define WINNABLE 0xE8301CFFU
#define HINT 0x2B7A45FFU
#define TRIED 0xB8650AFFU
#define REPLY 0x2668A8FFU

static void draw_land(struct view *view, const struct territory *territory, int square)
{
    int lead = territory->attackers[WHITE][square] - territory->attackers[BLACK][square];
    if (lead == 0) {
        return;
    }
    struct gui *gui = &view->gui;
    struct box box = chessboard_square(&view->chessboard, square);
    uint32_t colour = lead > 0 ? COLOUR_WHITE_LAND : COLOUR_BLACK_LAND;
    gui_describe(gui, box, "territory", lead > 0 ? "white" : "black");
    if (view->model->advice.territory == TERRITORY_TINTED) {
        canvas_fill(gui->canvas, box_inset(box, 3), CONTROL_RADIUS, colour_faded(colour, 0.42F));
        return;
    }
    // One pip for each attacker more, along the edge where no piece hides it.
    for (int i = 0; i < abs(lead) && i < 5; i++) {
        struct box pip = {box.x + 2, box.y + 2 + 10 * (float)i, 9, 9};
        canvas_fill(gui->canvas, pip, 2, colour);
        canvas_outline(gui->canvas, pip, 2, 1, 0xFFFFFFA0, 0xFFFFFFA0);
    }
}

void analysis_marks_draw_under(struct view *view, const struct position *shown)
{
    if (view->model->advice.territory == TERRITORY_OFF) {
        return;
    }
    struct territory territory;
    territory_survey(shown, &territory);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        draw_land(view, &territory, square);
        if ((territory.winnable >> square & 1) != 0) {
            struct box box = box_inset(chessboard_square(&view->chessboard, square), 1);
            canvas_outline(view->gui.canvas, box, 4, 3, WINNABLE, WINNABLE);
            gui_describe(&view->gui, box, "winnable", "");
        }
    }
}

// Moves with labels. All arrows are drawn first, and labels on one square take different corners.
struct marks {
    struct {
        chess_move move;
        char label[8]; // empty for none
        uint32_t colour;
        float arrow; // its opacity; 0 for none
    } items[ANALYSIS_HINT_LIMIT + ANALYSIS_TRY_LIMIT * (1 + ANALYSIS_REPLY_LIMIT) +
            MATE_LINE_LIMIT];
    size_t count;
};

static void add_mark(struct marks *marks, chess_move move, const char *label, uint32_t colour,
                     float arrow)
{
    marks->items[marks->count].move = move;
    snprintf(marks->items[marks->count].label, sizeof marks->items[0].label, "%s", label);
    marks->items[marks->count].colour = colour;
    marks->items[marks->count++].arrow = arrow;
}

static void add_hints(struct marks *marks, const struct hints *hints)
{
    for (size_t i = 0; i < hints->count; i++) {
        const char label[] = {(char)('1' + i), '\0'};
        add_mark(marks, hints->moves[i].move, label, HINT, i == 0 ? 0.95F : 0.45F);
    }
}

// Only the replies that can be played on the chessboard as it is shown.
static void add_what_ifs(struct marks *marks, const struct advice *advice,
                         const struct position *shown)
{
    for (size_t i = 0; i < advice->try_count; i++) {
        const char label[] = {(char)('A' + i), '\0'};
        bool is_alternative = advice->next_is_alternative && !advice->tries[i].continues;
        add_mark(marks, advice->tries[i].move, label, TRIED, is_alternative ? 0.6F : 0);
    }
    const struct analysis *result = &advice->about_topic.result;
    for (size_t i = 0; advice->about_topic.answered && i < result->what_if_count; i++) {
        const struct what_if *what_if = &result->what_ifs[i];
        for (size_t k = 0; what_if->after.key == shown->key && k < what_if->reply_count; k++) {
            const struct what_if_reply *reply = &what_if->replies[k];
            const char rank[] = {(char)('1' + k), '\0'};
            add_mark(marks, reply->rated.move, rank, REPLY, k == 0 ? 0.95F : 0.45F);
        }
    }
}

// A move that is made on the chessboard needs no arrow.
static void add_judged(struct marks *marks, const struct enquiry *enquiry, bool is_made)
{
    static const uint32_t colours[] = {
        [QUALITY_BEST] = HINT,
        [QUALITY_GOOD] = HINT,
        [QUALITY_INACCURATE] = 0x96780CFF,
        [QUALITY_MISTAKE] = TRIED,
        [QUALITY_BLUNDER] = 0xC23527FF,
    };
    enum move_quality quality = enquiry->quality;
    const char *praise = quality == QUALITY_BEST ? "★" : "✓";
    add_mark(marks, enquiry->asked.move,
             quality > QUALITY_GOOD ? analysis_quality_mark(quality) : praise, colours[quality],
             is_made ? 0 : 0.95F);
}

static void add_better_move(struct view *view, struct marks *marks, const struct enquiry *enquiry)
{
    if (enquiry->quality > QUALITY_GOOD) {
        char name[NOTATION_MOVE_SIZE];
        notation_write_move(enquiry->best.move, name);
        gui_describe(&view->gui, chessboard_square(&view->chessboard, move_to(enquiry->best.move)),
                     "better", name);
        add_mark(marks, enquiry->best.move, "", HINT, 0.9F);
    }
}

static void add_review(struct view *view, struct marks *marks)
{
    const struct game_review *review = &view->model->review;
    const struct enquiry *judged = game_review_move(review, view->model->game.record.viewed);
    if (review->retry.is_answered) {
        add_judged(marks, &review->retry.answer, false);
    } else if (review->retry.move != NO_MOVE) {
        add_mark(marks, review->retry.move, "", REPLY, 0.6F);
    } else if (review->retry.ply == 0 && judged != NULL) {
        add_judged(marks, judged, true);
        if (review_shows_answer(view->model)) {
            add_better_move(view, marks, judged);
        }
    }
}

// The plies that are still to come, by their move's number. The defence is in another colour.
static void add_mate(struct marks *marks, const struct found_mate *mate)
{
    for (int ply = mate->shown; ply < mate->line.length; ply++) {
        const char number[] = {(char)('1' + ply / 2), '\0'};
        add_mark(marks, mate->line.moves[ply], number, ply % 2 == 0 ? HINT : REPLY,
                 ply == mate->shown ? 0.95F : 0.4F);
    }
}

static void draw_marks(struct view *view, const struct marks *marks)
{
    int taken[SQUARE_COUNT] = {0};
    for (size_t i = marks->count; i-- > 0;) {
        chessboard_draw_arrow(&view->gui, &view->chessboard, marks->items[i].move,
                              colour_faded(marks->items[i].colour, marks->items[i].arrow));
    }
    for (size_t i = 0; i < marks->count; i++) {
        int square = move_to(marks->items[i].move);
        if (marks->items[i].label[0] != '\0') {
            chessboard_draw_badge(&view->gui, &view->chessboard, square, taken[square]++,
                                  marks->items[i].label, marks->items[i].colour);
        }
    }
}

void analysis_marks_draw_over(struct view *view, const struct position *shown)
{
    const struct advice *advice = &view->model->advice;
    const struct analysis *result = &advice->about_topic.result;
    struct marks marks = {0};
    if (advice->hints.answered && advice->hints.result.position.key == shown->key) {
        add_hints(&marks, &advice->hints.result.hints);
    }
    if (advice_is_on(advice, ANALYSIS_WHAT_IF)) {
        add_what_ifs(&marks, advice, shown);
    }
    if (advice_is_on(advice, ANALYSIS_ENQUIRE) && advice->about_topic.answered &&
        result->ending == ENDING_NONE) {
        add_judged(&marks, &result->enquiry, result->position.key != shown->key);
        add_better_move(view, &marks, &result->enquiry);
    }
    add_mate(&marks, &view->model->mate);
    if (review_is_shown(view->model) && !advice_takes_moves(advice) &&
        view->model->mate.shown == 0) {
        add_review(view, &marks);
    }
    draw_marks(view, &marks);
}
