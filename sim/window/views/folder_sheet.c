#include "views.h"

#include "file_chooser.h"

#include <stdio.h>

#define ENTRY_HEIGHT 26.0F

static void draw_entries(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct folder_list *folder = &view->model->folder;
    struct box well = widget_well(gui, box);
    if (folder->count == 0) {
        widget_label(gui, well, style_small(COLOUR_MUTED, ALIGN_CENTRE), "No folder or %s here",
                     folder->lists_images ? "flash image" : "chess file");
    }
    struct canvas_view former;
    struct box list =
        widget_scroll(gui, well, ENTRY_HEIGHT * (float)folder->count, &view->sheet_offset, &former);
    size_t first = (size_t)(view->sheet_offset / ENTRY_HEIGHT);
    for (size_t i = first; i < folder->count && list.y + ENTRY_HEIGHT * (float)i < well.y + well.h;
         i++) {
        const struct folder_entry *entry = &folder->entries[i];
        char label[300];
        snprintf(label, sizeof label, entry->is_folder ? "%s/" : "♞  %s", entry->name);
        struct button button = {.label = label,
                                .name = entry->name,
                                .flat = true,
                                .dim = !entry->is_folder && view->model->ui.sheet != SHEET_OPEN &&
                                       !folder->lists_images};
        struct box row = {list.x, list.y + ENTRY_HEIGHT * (float)i, list.w, ENTRY_HEIGHT};
        if (widget_button(gui, row, button)) {
            view_ask(view, ACTION_CHOOSE_ENTRY, (int)i);
            view->sheet_offset = entry->is_folder ? 0 : view->sheet_offset;
        }
    }
    canvas_restore(gui->canvas, former);
}

static void draw_places(struct view *view, struct box row)
{
    static const char *const labels[PLACE_COUNT] = {"Up", "Home", "Kept games"};
    int count = view->model->ui.sheet >= SHEET_SAVE_TEST ? PLACE_KEPT_GAMES : PLACE_COUNT;
    int place = widget_choice(&view->gui, row, labels, count, -1);
    if (place >= 0) {
        view_ask(view, ACTION_GO_TO_PLACE, place);
        view->sheet_offset = 0;
    }
}

void folder_sheet_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct model *model = view->model;
    draw_places(view, widget_row(&box));
    widget_paragraph(gui, &box, style_small(COLOUR_MUTED, ALIGN_LEFT), "folder",
                     model->folder.path);
    box_cut_top(&box, GAP);
    struct box foot = box_cut_bottom(&box, CONTROL_HEIGHT);
    box_cut_bottom(&box, GAP);
    draw_entries(view, box);
    if (view->drawn_sheet == SHEET_FIRMWARE) {
        struct button own = {.label = "Built-in firmware", .on = model->firmware.running == NULL};
        if (widget_button(gui, widget_cut_button(gui, &foot, own.label), own)) {
            view_ask(view, ACTION_USE_BUILT_IN_FIRMWARE, 0);
        }
        widget_label(gui, foot, style_small(COLOUR_MUTED, ALIGN_LEFT),
                     "A .bin, .hex or ELF file. You can also drop it on the window.");
        return;
    }
    if (view->drawn_sheet == SHEET_OPEN) {
        widget_label(gui, foot, style_small(COLOUR_MUTED, ALIGN_LEFT),
                     "PGN, FEN, EPD or CHX, also as .gz. You can also drop a file on the window.");
        return;
    }
    if (widget_button(gui, box_cut_right(&foot, 110),
                      (struct button){.label = "Save here", .primary = true})) {
        view_ask(view, ACTION_SAVE_HERE, 0);
    }
    widget_label(gui, foot, style_small(COLOUR_MUTED, ALIGN_LEFT),
                 "The file is named by the date and time.");
}
