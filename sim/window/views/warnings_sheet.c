// The rules of the real hardware that a flash image has broken.
#include "views.h"

#include "firmware.h"
#include "image_symbols.h"

#include <stdio.h>

#define SCROLL_BAR_ROOM 16.0F
#define LINE_HEIGHT 20.0F

static const struct warnings *warnings_of(const struct view *view)
{
    return &device_board(view->model->device)->warnings;
}

// Notes alone are of no concern to somebody who only plays.
void warnings_button_draw(struct view *view, struct box *row)
{
    const struct warnings *warnings = warnings_of(view);
    uint32_t serious = 0;
    for (uint32_t i = 0; i < warnings->count; i++) {
        serious += !warnings->list[i].tolerated;
    }
    uint32_t count = serious == 0 && view->model->ui.view == VIEW_BENCH ? warnings->count : serious;
    if (count == 0) {
        return;
    }
    char label[32];
    snprintf(label, sizeof label, "%u hardware %s%s", count, serious > 0 ? "warning" : "note",
             count > 1 ? "s" : "");
    command_button(view, widget_cut_button(&view->gui, row, label), COMMAND_WARNINGS,
                   (struct button){.label = label, .primary = serious > 0});
}

static float height_of(struct view *view, float width, const struct warning *warning)
{
    struct text_style style = style_plain(COLOUR_TEXT, ALIGN_LEFT);
    return 2 * LINE_HEIGHT +
           canvas_paragraph_height(view->gui.canvas, width, style, warning->text) + PADDING;
}

static void draw_warning(struct view *view, struct box box, const struct warning *warning)
{
    struct gui *gui = &view->gui;
    struct box heading = box_cut_top(&box, LINE_HEIGHT);
    widget_label(gui, heading,
                 style_strong(warning->tolerated ? COLOUR_MUTED : COLOUR_BAD, ALIGN_LEFT), "%s%s",
                 warning->rule, warning->tolerated ? " (only a note)" : "");
    canvas_text(gui->canvas, heading, style_small(COLOUR_MUTED, ALIGN_RIGHT),
                time_as_text(warning->at).text);

    struct text_buffer place = {0};
    text_append_format(&place, "%s (0x%08X) in ", warning->register_name, warning->address);
    image_append_place(&place, symbols_of(view->model->device), warning->pc);
    struct box line = box_cut_top(&box, LINE_HEIGHT);
    canvas_text(gui->canvas, line, style_plain(COLOUR_ACCENT, ALIGN_LEFT), place.bytes);
    gui_describe(gui, line, "place", place.bytes);
    text_free(&place);
    widget_paragraph(gui, &box, style_plain(COLOUR_TEXT, ALIGN_LEFT), warning->rule, warning->text);
}

static const char *introduction(const struct view *view)
{
    if (!view->model->runs_image) {
        return "These rules are checked in flash images. The built-in firmware has no registers.";
    }
    return warnings_of(view)->count == 0
               ? "The image has broken no rule of the real chip or display so far."
               : "Each rule is listed for the first time that it was broken. The image runs on "
                 "here, but might not on a real board. A note is about something that is known to "
                 "work there.";
}

void warnings_sheet_draw(struct view *view, struct box box)
{
    const struct warnings *warnings = warnings_of(view);
    widget_note(&view->gui, &box, introduction(view));
    float width = box.w - SCROLL_BAR_ROOM;
    float height = 0;
    for (uint32_t i = 0; i < warnings->count; i++) {
        height += height_of(view, width, &warnings->list[i]);
    }
    struct canvas_view former;
    struct box column = widget_scroll(&view->gui, box, height, &view->sheet_offset, &former);
    column.w = width;
    for (uint32_t i = 0; i < warnings->count; i++) {
        const struct warning *warning = &warnings->list[i];
        draw_warning(view, box_cut_top(&column, height_of(view, width, warning)), warning);
    }
    canvas_restore(view->gui.canvas, former);
}
