#include "views.h"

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
        char label[3];
        uint32_t colour;
        float arrow; // its opacity; 0 for none
    } items[ANALYSIS_HINT_LIMIT + ANALYSIS_TRY_LIMIT * (1 + ANALYSIS_REPLY_LIMIT)];
    size_t count;
};

static void add_mark(struct marks *marks, chess_move move, const char *label, uint32_t colour,
                     float arrow)
{
    marks->items[marks->count].move = move;
    marks->items[marks->count].label[0] = label[0];
    marks->items[marks->count].label[1] = label[1];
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
            add_mark(marks, reply->rated.move, reply->label, REPLY, k == 0 ? 0.95F : 0.45F);
        }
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
        chessboard_draw_badge(&view->gui, &view->chessboard, square, taken[square]++,
                              marks->items[i].label, marks->items[i].colour);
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
        add_mark(&marks, result->enquiry.asked.move, "?", TRIED, 0.95F);
    }
    draw_marks(view, &marks);
}
