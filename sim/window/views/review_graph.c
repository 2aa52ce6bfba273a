// How the game stood after each move. White's share fills the graph from below.

#include "views.h"

#include "analysis_text.h"
#include "verdict.h"

#include <math.h>

#define STRIP 2.0F
#define WHITE_SHARE 0xD9D5CBFFU

static float height_of(const struct review *review, struct box plot, size_t ply)
{
    float share = (float)verdict_outlook(review_verdict(review, ply), WHITE) / VERDICT_CERTAIN;
    return plot.y + plot.h / 2 - share * (plot.h / 2 - 3);
}

static struct point point_of(const struct review *review, struct box plot, size_t ply)
{
    return (struct point){plot.x + plot.w * (float)ply / (float)review->game.ply_count,
                          height_of(review, plot, ply)};
}

static void draw_share(struct canvas *canvas, const struct review *review, struct box plot)
{
    int strips = (int)ceilf(plot.w / STRIP);
    for (int i = 0; i < strips; i++) {
        struct box strip = box_column(plot, i, strips, 0);
        float at = ((float)i + 0.5F) / (float)strips * (float)review->game.ply_count;
        size_t ply = (size_t)at;
        if (review_has_verdict(review, ply) && review_has_verdict(review, ply + 1)) {
            float from = height_of(review, plot, ply);
            float top = from + (height_of(review, plot, ply + 1) - from) * (at - (float)ply);
            canvas_fill(canvas, box_cut_bottom(&strip, plot.y + plot.h - top), 0, WHITE_SHARE);
        }
    }
    for (size_t ply = 1; ply <= review->game.ply_count; ply++) {
        if (review_has_verdict(review, ply - 1) && review_has_verdict(review, ply)) {
            canvas_line(canvas, point_of(review, plot, ply - 1), point_of(review, plot, ply), 2,
                        WHITE_SHARE);
        }
    }
}

static void draw_mistakes(struct gui *gui, const struct review *review, struct box plot)
{
    for (size_t ply = 1; ply <= review->game.ply_count; ply++) {
        const struct enquiry *judged = review_move(review, ply);
        if (judged != NULL && judged->quality >= QUALITY_MISTAKE) {
            struct point point = point_of(review, plot, ply);
            canvas_disc(gui->canvas, point, 5, COLOUR_WELL);
            canvas_disc(gui->canvas, point, 3.8F, quality_colour(judged->quality));
        }
    }
}

static void draw_score(struct gui *gui, const struct review *review, struct box plot, size_t ply)
{
    if (!review_has_verdict(review, ply)) {
        return;
    }
    struct verdict_label score = analysis_label(review_verdict(review, ply));
    struct box label = {plot.x + 4, plot.y + 4, 54, 18};
    canvas_fill(gui->canvas, label, 4, colour_faded(COLOUR_CONTROL, 0.9F));
    canvas_text(gui->canvas, label, style_small(COLOUR_TEXT, ALIGN_CENTRE), score.text);
    gui_describe(gui, label, "score", score.text);
}

void review_graph_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct review *review = view->model->review.review;
    size_t viewed = view->model->game.record.viewed;
    float plies = (float)review->game.ply_count;
    struct box plot = widget_well(gui, box);
    draw_share(gui->canvas, review, plot);
    canvas_fill(gui->canvas, box_around(box_centre(plot), plot.w, 1), 0, 0x80878DA0);
    canvas_fill(gui->canvas,
                (struct box){plot.x + plot.w * (float)viewed / plies - 1, plot.y, 2, plot.h}, 0,
                COLOUR_WHITE_LAND);
    draw_mistakes(gui, review, plot);
    draw_score(gui, review, plot, viewed);
    gui_describe(gui, plot, "graph", "");
    size_t pointed = (size_t)lrintf(clamped((gui_pointer(gui).x - plot.x) / plot.w, 0, 1) * plies);
    if (gui_is_held(gui, box) && pointed != viewed) {
        view_ask(view, ACTION_SHOW_PLY, (int)pointed);
    }
}
