#include "voltage_plot.h"

#include "allocation.h"

#include <math.h>
#include <stdio.h>

static const struct text_style note_style = {11, COLOUR_MUTED, ALIGN_RIGHT, CUT_REGULAR, 0};

static float plot_height_of(struct box plot, float volts)
{
    float share = (volts - BENCH_LOWEST_VOLTS) / (BENCH_HIGHEST_VOLTS - BENCH_LOWEST_VOLTS);
    return plot.y + plot.h * (1 - clamped(share, 0, 1));
}

static void draw_thresholds(struct gui *gui, struct box plot, struct box labels)
{
    static const struct {
        float volts;
        const char *name;
        uint32_t colour;
    } thresholds[] = {{1.15F, "good", COLOUR_GOOD},
                      {1.06F, "weak", COLOUR_ACCENT},
                      {1.00F, "failing", COLOUR_BAD}};
    for (size_t i = 0; i < COUNT_OF(thresholds); i++) {
        float y = plot_height_of(plot, thresholds[i].volts);
        struct text_style style = {.size = 11, .colour = thresholds[i].colour};
        canvas_fill(gui->canvas, (struct box){plot.x, y, plot.w, 1}, 0,
                    colour_faded(style.colour, 0.5F));
        widget_label(gui, (struct box){labels.x + GAP, y - 7, labels.w - GAP, 14}, style, "%.2f %s",
                     thresholds[i].volts, thresholds[i].name);
    }
}

void voltage_plot_draw(struct gui *gui, struct box box, const struct voltage_log *log,
                       const struct board *board)
{
    struct box plot = box_inset(widget_well(gui, box), 2);
    struct box labels = box_cut_right(&plot, 70);
    draw_thresholds(gui, plot, labels);
    size_t count = log->count;
    int64_t age = count > 0 ? board->now - log->samples[0].time : 0;
    int64_t minutes = age > MINUTE ? (age + MINUTE / 2) / MINUTE : 1;
    widget_label(gui, box_cut_top(&labels, 14), note_style, "last %d min", (int)minutes);
    float volts = to_volts(supply_cell_microvolts(&board->supply, board->now));
    struct point later = {plot.x + plot.w, plot_height_of(plot, volts)};
    float lowest = volts;
    canvas_disc(gui->canvas, later, 3, COLOUR_IDEA);
    for (size_t i = count; i-- > 0;) {
        struct voltage_sample sample = log->samples[i];
        float share = clamped((float)(board->now - sample.time) / (float)(minutes * MINUTE), 0, 1);
        struct point point = {plot.x + plot.w * (1 - share),
                              plot_height_of(plot, to_volts(sample.microvolts))};
        if (later.x > plot.x) {
            canvas_line(gui->canvas, point, later, 1.6F, COLOUR_IDEA);
        }
        later = point;
        lowest = fminf(lowest, to_volts(sample.microvolts));
    }
    char text[16];
    snprintf(text, sizeof text, "min %.2f V", lowest);
    canvas_text(gui->canvas, box_cut_bottom(&labels, 14), note_style, text);
    gui_describe(gui, box, "plot", text);
}
