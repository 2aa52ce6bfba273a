#include "text_field.h"

#include <stdio.h>
#include <string.h>

// Offsets of the neighbouring characters.
static size_t character_before(const char *text, size_t at)
{
    while (at > 0 && (text[--at] & 0xC0) == 0x80) {
    }
    return at;
}

static size_t character_after(const char *text, size_t at)
{
    while (text[at] != '\0' && (text[++at] & 0xC0) == 0x80) {
    }
    return at;
}

static size_t caret_of(const struct gui *gui, const char *text)
{
    return gui->after_caret < strlen(text) ? strlen(text) - gui->after_caret : 0;
}

static void move_caret(struct gui *gui, const char *text)
{
    size_t caret = caret_of(gui, text);
    if (gui_take_key(gui, GUI_LEFT)) {
        caret = character_before(text, caret);
    } else if (gui_take_key(gui, GUI_RIGHT)) {
        caret = character_after(text, caret);
    } else if (gui_take_key(gui, GUI_HOME)) {
        caret = 0;
    } else if (gui_take_key(gui, GUI_END)) {
        caret = strlen(text);
    } else {
        gui->text_is_chosen |= gui_take_key(gui, GUI_SELECT_ALL);
        return;
    }
    gui->after_caret = strlen(text) - caret;
    gui->text_is_chosen = false;
}

// Replaces the text from `start` to `end`, unless the result would be too long.
static void edit(struct gui *gui, struct text_field *field)
{
    const char *text = field->text;
    size_t start = caret_of(gui, text);
    size_t end = start;
    if (gui_take_key(gui, GUI_BACKSPACE)) {
        start = character_before(text, start);
    } else if (gui_take_key(gui, GUI_DELETE)) {
        end = character_after(text, end);
    } else if (gui->typed[0] == '\0') {
        return;
    }
    if (gui->text_is_chosen) {
        start = 0;
        end = strlen(text);
    }
    struct text_buffer edited = {0};
    text_append_format(&edited, "%.*s%s%s", (int)start, text, gui->typed, text + end);
    if (edited.length < sizeof field->edited) {
        memcpy(field->edited, edited.bytes, edited.length + 1);
        gui->after_caret = strlen(text + end);
        gui->text_is_chosen = false;
    }
    text_free(&edited);
}

// A long text slides to the left, so that the caret stays in sight.
static void draw_text(struct gui *gui, struct box room, const struct text_field *field)
{
    struct text_style style = style_plain(COLOUR_TEXT, ALIGN_LEFT);
    char before[GUI_TEXT_SIZE];
    snprintf(before, sizeof before, "%.*s", (int)caret_of(gui, field->edited), field->edited);
    float caret = field->has_focus ? canvas_text_width(gui->canvas, style, before) : 0;
    float width = canvas_text_width(gui->canvas, style, field->edited);
    struct box line = {room.x - clamped(caret - room.w, 0, caret), room.y, width + 1, room.h};
    struct canvas_view former = canvas_clip(gui->canvas, box_inset(room, -1));
    if (field->edited[0] == '\0') {
        canvas_text(gui->canvas, box_moved(room, 3, 0),
                    style_plain(colour_faded(COLOUR_MUTED, 0.7F), ALIGN_LEFT), field->hint);
    } else if (field->has_focus && gui->text_is_chosen) {
        canvas_fill(gui->canvas, line, 2, colour_faded(COLOUR_IDEA, 0.3F));
    }
    canvas_text(gui->canvas, line, style, field->edited);
    if (field->has_focus) {
        canvas_fill(gui->canvas, (struct box){line.x + caret, room.y, 1, room.h}, 0, COLOUR_ACCENT);
    }
    canvas_restore(gui->canvas, former);
}

bool text_field_draw(struct gui *gui, struct box box, struct text_field *field)
{
    if (gui_was_pressed(gui, box)) {
        gui_set_focus(gui, gui->stop_count);
        gui->text_is_chosen = false;
    }
    snprintf(field->edited, sizeof field->edited, "%s", field->text);
    field->has_focus = gui_add_stop(gui, box);
    if (field->has_focus) {
        move_caret(gui, field->text);
        edit(gui, field);
    }
    widget_well(gui, box);
    draw_text(gui, box_around(box_centre(box), box.w - 3 * GAP, box.h - 2 * GAP), field);
    gui_describe(gui, box, field->name, field->edited);
    return strcmp(field->edited, field->text) != 0;
}
