#include "widgets.h"

#include <stdarg.h>
#include <stdio.h>

#define SCROLL_BAR 10.0F
#define KNOB 8.0F // radius

struct text_style style_plain(uint32_t colour, enum text_align align)
{
    return (struct text_style){.size = TEXT_NORMAL, .colour = colour, .align = align};
}

struct text_style style_small(uint32_t colour, enum text_align align)
{
    return (struct text_style){.size = TEXT_SMALL, .colour = colour, .align = align};
}

struct text_style style_strong(uint32_t colour, enum text_align align)
{
    return (struct text_style){TEXT_NORMAL, colour, align, CUT_BOLD, 0};
}

void widget_label(struct gui *gui, struct box box, struct text_style style, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    canvas_text(gui->canvas, box, style, text);
}

void widget_heading(struct gui *gui, struct box *column, const char *text)
{
    struct text_style style = {10.5F, COLOUR_MUTED, ALIGN_LEFT, CUT_BOLD, 1};
    canvas_text(gui->canvas, box_cut_top(column, ROW_HEIGHT), style, text);
}

void widget_paragraph(struct gui *gui, struct box *column, struct text_style style,
                      const char *name, const char *text)
{
    float height = canvas_paragraph(gui->canvas, *column, style, text);
    gui_describe(gui, box_cut_top(column, height), name, text);
}

void widget_note(struct gui *gui, struct box *column, const char *text)
{
    widget_paragraph(gui, column, style_small(COLOUR_MUTED, ALIGN_LEFT), "note", text);
    box_cut_top(column, GAP);
}

struct box widget_card(struct gui *gui, struct box box)
{
    canvas_fill(gui->canvas, box, CARD_RADIUS, COLOUR_CARD);
    canvas_outline(gui->canvas, box, CARD_RADIUS, 1, COLOUR_RULE, colour_faded(COLOUR_RULE, 0.4F));
    return box_inset(box, PADDING);
}

struct box widget_well(struct gui *gui, struct box box)
{
    canvas_fill(gui->canvas, box, CONTROL_RADIUS, COLOUR_WELL);
    return box_inset(box, 4);
}

struct box widget_sheet(struct gui *gui, struct box bounds, struct box sheet, const char *title,
                        bool *closed)
{
    struct box everything = box_inset(bounds, -10 * bounds.w);
    sheet = box_around(box_centre(bounds), sheet.w, sheet.h);
    gui->covered = false;
    gui->has_keyboard = false; // Esc stands for the close button
    canvas_fill(gui->canvas, everything, 0, 0x0B0D0FA8);
    canvas_blur(gui->canvas, box_moved(sheet, 0, 8), CARD_RADIUS, 32, 0x000000A0);
    struct box inside = box_inset(widget_card(gui, sheet), GAP);
    struct box top = widget_row(&inside);
    struct button cross = {.label = "✕", .name = "close sheet", .quiet = true};
    *closed = widget_button(gui, box_cut_right(&top, CONTROL_HEIGHT), cross) ||
              (gui_was_clicked(gui, everything) && !box_contains(sheet, gui_pointer(gui)));
    struct text_style style = {TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT, CUT_BOLD, 0};
    canvas_text(gui->canvas, top, style, title);
    gui_describe(gui, top, "sheet", title);
    gui->has_keyboard = true;
    return inside;
}

// A face is a veil over what lies below, so it suits the model, a card and a list alike.
static uint32_t button_face(const struct gui *gui, struct box box, const struct button *button)
{
    float lift = 0;
    if (gui_is_over(gui, box)) {
        lift = gui->down ? 0.03F : 0.08F;
    }
    if (button->primary) {
        return colour_mix(COLOUR_ACCENT, COLOUR_WHITE, 2 * lift);
    }
    if (button->on) {
        return colour_faded(COLOUR_ACCENT, 0.16F + lift);
    }
    float rest = button->dim ? 0.03F : 0.065F;
    return colour_faded(0xDCEBFFFF, (button->flat || button->quiet ? 0 : rest) + lift);
}

static struct text_style button_style(const struct button *button)
{
    if (button->primary) {
        return style_strong(COLOUR_ON_ACCENT, ALIGN_CENTRE);
    }
    uint32_t colour = button->on ? colour_mix(COLOUR_ACCENT, COLOUR_WHITE, 0.3F) : COLOUR_TEXT;
    return style_plain(colour_faded(colour, button->dim ? 0.45F : 1),
                       button->flat ? ALIGN_LEFT : ALIGN_CENTRE);
}

bool widget_button(struct gui *gui, struct box box, struct button button)
{
    canvas_fill(gui->canvas, box, CONTROL_RADIUS, button_face(gui, box, &button));
    if (button.on && !button.flat) {
        uint32_t rim = colour_faded(COLOUR_ACCENT, 0.5F);
        canvas_outline(gui->canvas, box, CONTROL_RADIUS, 1, rim, rim);
    }
    struct box room = box_around(box_centre(box), box.w - (button.flat ? 2 * GAP : 4), box.h);
    canvas_text(gui->canvas, room, button_style(&button), button.label);
    gui_offer_tip(gui, box, button.tip);
    gui_describe(gui, box, button.name != NULL ? button.name : button.label,
                 button.on ? "on" : "off");
    bool has_focus = !button.flat && gui_add_stop(gui, box);
    return gui_was_clicked(gui, box) ||
           (has_focus && (gui_take_key(gui, GUI_ENTER) || gui_take_key(gui, GUI_SPACE)));
}

struct box widget_cut_button(struct gui *gui, struct box *row, const char *label)
{
    float width = canvas_text_width(gui->canvas, style_strong(0, ALIGN_LEFT), label) + 2 * PADDING;
    struct box box = box_cut_right(row, width);
    box_cut_right(row, GAP);
    return box_around(box_centre(box), box.w, CONTROL_HEIGHT);
}

struct box widget_row(struct box *column)
{
    struct box row = box_cut_top(column, CONTROL_HEIGHT);
    box_cut_top(column, GAP);
    return row;
}

int widget_choice(struct gui *gui, struct box box, const char *const *labels, int count,
                  int present)
{
    int chosen = -1;
    for (int i = 0; i < count; i++) {
        struct button button = {.label = labels[i], .on = i == present};
        if (widget_button(gui, box_column(box, i, count, GAP), button)) {
            chosen = i;
        }
    }
    return chosen;
}

// What the keys make of a choice among `count`, or -1.
static int choose_by_key(struct gui *gui, int count, int present)
{
    if (gui_take_key(gui, GUI_LEFT)) {
        return present > 0 ? present - 1 : -1;
    }
    if (gui_take_key(gui, GUI_RIGHT)) {
        return present + 1 < count ? present + 1 : -1;
    }
    if (gui_take_key(gui, GUI_HOME)) {
        return 0;
    }
    return gui_take_key(gui, GUI_END) ? count - 1 : -1;
}

static void draw_segment(struct gui *gui, struct box box, const char *label, bool on)
{
    uint32_t colour = gui_is_over(gui, box) ? COLOUR_TEXT : COLOUR_MUTED;
    if (on) {
        colour = colour_mix(COLOUR_ACCENT, COLOUR_WHITE, 0.3F);
        canvas_fill(gui->canvas, box, CONTROL_RADIUS - 1, COLOUR_CONTROL);
        canvas_outline(gui->canvas, box, CONTROL_RADIUS - 1, 1, COLOUR_RULE, COLOUR_NONE);
    }
    canvas_text(gui->canvas, box, style_plain(colour, ALIGN_CENTRE), label);
    gui_describe(gui, box, label, on ? "on" : "off");
}

int widget_segments(struct gui *gui, struct box box, const char *const *labels,
                    const char *const *tips, int count, int present)
{
    canvas_fill(gui->canvas, box, CONTROL_RADIUS + 1, COLOUR_TRACK);
    int chosen = gui_add_stop(gui, box) ? choose_by_key(gui, count, present) : -1;
    for (int i = 0; i < count; i++) {
        struct box segment = box_column(box_inset(box, 2), i, count, 2);
        draw_segment(gui, segment, labels[i], i == present);
        gui_offer_tip(gui, segment, tips != NULL ? tips[i] : NULL);
        chosen = gui_was_clicked(gui, segment) ? i : chosen;
    }
    return chosen;
}

float widget_scale_x(struct box box, int count, int notch)
{
    return box.x + KNOB + (box.w - 2 * KNOB) * (float)notch / (float)(count > 1 ? count - 1 : 1);
}

int widget_scale(struct gui *gui, struct box box, int count, int present)
{
    float last = (float)(count > 1 ? count - 1 : 1);
    int chosen = gui_add_stop(gui, box) ? choose_by_key(gui, count, present) : -1;
    if (gui_is_held(gui, box)) {
        float share = clamped((gui_pointer(gui).x - box.x - KNOB) / (box.w - 2 * KNOB), 0, 1);
        chosen = (int)(share * (float)(count - 1) + 0.5F);
    }
    struct box track = box_around(box_centre(box), box.w - 2 * KNOB, box.h);
    struct point knob = {widget_scale_x(box, count, present), box_centre(box).y};
    widget_progress(gui, track, (float)present / last);
    canvas_disc(gui->canvas, knob, KNOB, gui_is_over(gui, box) ? COLOUR_WHITE : COLOUR_TEXT);
    gui_describe(gui, track, "scale", "");
    return chosen != present ? chosen : -1;
}

void widget_progress(struct gui *gui, struct box box, float share)
{
    struct box track = box_around(box_centre(box), box.w, 5);
    canvas_fill(gui->canvas, track, 3, COLOUR_CONTROL);
    canvas_fill(gui->canvas, box_cut_left(&track, box.w * clamped(share, 0, 1)), 3, COLOUR_ACCENT);
}

bool widget_slider(struct gui *gui, struct box box, const char *name, float *share)
{
    struct box track = box_around(box_centre(box), box.w - 2 * KNOB, box.h);
    bool held = gui_is_held(gui, box);
    if (held) {
        *share = clamped((gui_pointer(gui).x - track.x) / track.w, 0, 1);
    }
    struct point knob = {track.x + track.w * clamped(*share, 0, 1), box_centre(box).y};
    widget_progress(gui, track, *share);
    canvas_disc(gui->canvas, knob, KNOB, gui_is_over(gui, box) ? COLOUR_WHITE : COLOUR_TEXT);
    gui_describe(gui, track, name, "");
    return held;
}

static void scroll_bar(struct gui *gui, struct box bar, float height, float *offset)
{
    float thumb_height = clamped(bar.h * bar.h / height, ROW_HEIGHT, bar.h - 1);
    float travel = bar.h - thumb_height;
    float hidden = height - bar.h;
    if (gui_is_held(gui, bar)) {
        *offset = hidden * (gui_pointer(gui).y - bar.y - thumb_height / 2) / travel;
    }
    *offset = clamped(*offset, 0, hidden);
    struct box thumb = {bar.x + bar.w - 5, bar.y + travel * *offset / hidden, 5, thumb_height};
    canvas_fill(gui->canvas, thumb, 3, gui_is_over(gui, bar) ? COLOUR_MUTED : COLOUR_CONTROL);
}

struct box widget_scroll(struct gui *gui, struct box box, float height, float *offset,
                         struct canvas_view *former)
{
    if (gui_is_over(gui, box)) {
        *offset -= gui->wheel * 2 * ROW_HEIGHT;
    }
    if (height > box.h) {
        scroll_bar(gui, box_cut_right(&box, SCROLL_BAR), height, offset);
    } else {
        *offset = 0;
    }
    *former = canvas_clip(gui->canvas, box);
    return (struct box){box.x, box.y - *offset, box.w, height};
}
