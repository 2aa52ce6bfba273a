#include "gui.h"

#include "encoding.h"
#include "json_writer.h"

#include <stdio.h>
#include <string.h>

#define TIP_WIDTH 300.0F

static const struct point nowhere = {-1e6F, -1e6F};

void gui_press(struct gui *gui)
{
    gui->down = true;
    gui->just_pressed = true;
    gui->pressed_at = gui->pointer;
    gui->shows_focus = false;
}

void gui_release(struct gui *gui)
{
    gui->just_released = gui->down;
    gui->down = false;
}

void gui_turn_wheel(struct gui *gui, float notches)
{
    gui->wheel += notches;
}

void gui_strike(struct gui *gui, enum gui_key key)
{
    gui->key = key;
    gui->shows_focus = true;
}

void gui_type(struct gui *gui, const char *text)
{
    size_t length = 0;
    while (length + 1 < sizeof gui->typed && (unsigned char)text[length] >= ' ') {
        length++;
    }
    length = encoding_valid_length(text, length);
    memcpy(gui->typed, text, length);
    gui->typed[length] = '\0';
}

void gui_set_focus(struct gui *gui, int stop)
{
    gui->focus = stop;
    gui->after_caret = 0;
    gui->text_is_chosen = true;
}

void gui_cancel(struct gui *gui)
{
    gui->down = false;
    gui->pointer = nowhere;
    gui->pressed_at = nowhere;
}

static struct point from_pixels(const struct gui *gui, struct point pixel)
{
    struct canvas_view view = canvas_view(gui->canvas);
    return (struct point){(pixel.x - view.origin.x) / view.zoom,
                          (pixel.y - view.origin.y) / view.zoom};
}

// The part of the box that is not clipped.
static struct box to_pixels(const struct gui *gui, struct box box)
{
    struct canvas_view view = canvas_view(gui->canvas);
    float x = view.origin.x + box.x * view.zoom;
    float y = view.origin.y + box.y * view.zoom;
    float left = clamped(x, (float)view.clip.left, (float)view.clip.right);
    float top = clamped(y, (float)view.clip.top, (float)view.clip.bottom);
    float right = clamped(x + box.w * view.zoom, left, (float)view.clip.right);
    float bottom = clamped(y + box.h * view.zoom, top, (float)view.clip.bottom);
    return (struct box){left, top, right - left, bottom - top};
}

static bool reaches(const struct gui *gui, struct box box, struct point pixel)
{
    return !gui->covered && box_contains(to_pixels(gui, box), pixel);
}

struct point gui_pointer(const struct gui *gui)
{
    return from_pixels(gui, gui->pointer);
}

bool gui_is_over(const struct gui *gui, struct box box)
{
    return reaches(gui, box, gui->pointer) && (!gui->down || gui_is_held(gui, box));
}

bool gui_is_held(const struct gui *gui, struct box box)
{
    return gui->down && reaches(gui, box, gui->pressed_at);
}

bool gui_was_pressed(const struct gui *gui, struct box box)
{
    return gui->just_pressed && reaches(gui, box, gui->pressed_at);
}

bool gui_was_let_go(const struct gui *gui, struct box box)
{
    return gui->just_released && box_contains(to_pixels(gui, box), gui->pressed_at);
}

bool gui_was_clicked(const struct gui *gui, struct box box)
{
    return gui_was_let_go(gui, box) && reaches(gui, box, gui->pointer);
}

bool gui_add_stop(struct gui *gui, struct box box)
{
    if (!gui->has_keyboard || gui->stop_count++ != gui->focus) {
        return false;
    }
    if (gui->shows_focus) {
        canvas_outline(gui->canvas, box_inset(box, -3), CONTROL_RADIUS + 3, 1.5F, COLOUR_IDEA,
                       COLOUR_IDEA);
        gui_describe(gui, box, "focus", "");
    }
    return true;
}

bool gui_take_key(struct gui *gui, enum gui_key key)
{
    if (!gui->has_keyboard || gui->key != key) {
        return false;
    }
    gui->key = GUI_NO_KEY;
    return true;
}

static void move_focus(struct gui *gui)
{
    bool forwards = gui->key == GUI_TAB || gui->key == GUI_DOWN || gui->key == GUI_RIGHT;
    bool backwards = gui->key == GUI_BACK_TAB || gui->key == GUI_UP || gui->key == GUI_LEFT;
    if (gui->stop_count > 0 && (forwards || backwards || gui->focus >= gui->stop_count)) {
        gui_set_focus(gui, (gui->focus + gui->stop_count + forwards - backwards) % gui->stop_count);
    }
}

void gui_offer_tip(struct gui *gui, struct box box, const char *tip)
{
    if (tip != NULL && !gui->down && gui_is_over(gui, box)) {
        snprintf(gui->tip, sizeof gui->tip, "%s", tip);
        gui->tip_anchor = to_pixels(gui, box);
    }
}

static void draw_tip(struct gui *gui, struct box bounds)
{
    struct text_style style = {.size = TEXT_SMALL, .colour = COLOUR_WELL};
    struct box anchor = gui->tip_anchor;
    struct point above = from_pixels(gui, (struct point){anchor.x + anchor.w / 2, anchor.y});
    struct point below = from_pixels(gui, (struct point){anchor.x, anchor.y + anchor.h});
    float width = clamped(canvas_text_width(gui->canvas, style, gui->tip), 0, TIP_WIDTH);
    float height = canvas_paragraph_height(gui->canvas, width, style, gui->tip);
    float margin = 2 * GAP;
    bool fits_below = below.y + height + 2 * margin < bounds.y + bounds.h;
    struct box text = {
        clamped(above.x - width / 2, bounds.x + margin, bounds.x + bounds.w - width - margin),
        fits_below ? below.y + margin : above.y - margin - height, width, height};
    struct box note = box_around(box_centre(text), width + 2 * GAP + 4, height + GAP + 2);
    canvas_blur(gui->canvas, box_moved(note, 0, 2), CONTROL_RADIUS, 8, 0x00000080);
    canvas_fill(gui->canvas, note, CONTROL_RADIUS, COLOUR_TEXT);
    canvas_paragraph(gui->canvas, text, style, gui->tip);
}

void gui_finish(struct gui *gui, struct box bounds, bool tip_is_due)
{
    if (tip_is_due && gui->tip[0] != '\0') {
        draw_tip(gui, bounds);
    }
    move_focus(gui);
    gui->key = GUI_NO_KEY;
    gui->typed[0] = '\0';
    gui->has_keyboard = false;
    gui->stop_count = 0;
    gui->tip[0] = '\0';
    gui->just_pressed = false;
    gui->just_released = false;
    gui->wheel = 0;
    gui->covered = false;
}

void gui_describe(struct gui *gui, struct box box, const char *name, const char *value)
{
    if (gui->items == NULL) {
        return;
    }
    box = to_pixels(gui, box);
    if (box.w < 1 || box.h < 1) {
        return;
    }
    const float numbers[] = {box.x, box.y, box.w, box.h};
    json_write_open(gui->items, NULL, '{');
    json_write_text(gui->items, "name", name);
    json_write_text(gui->items, "value", value);
    json_write_open(gui->items, "box", '[');
    for (int i = 0; i < 4; i++) {
        json_write_whole(gui->items, NULL, (uint64_t)numbers[i]);
    }
    text_append(gui->items, "]}");
}
