// The sheets that open and save a file.

#include "views.h"

#include "allocation.h"
#include "game_export.h"
#include "system_paths.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

// The entries that are listed: where a file is opened, those that begin with what is typed.
struct listing {
    const struct folder_list *folder;
    size_t *entries;
    size_t count;
};

static struct listing list_entries(const struct model *model)
{
    const struct folder_list *folder = &model->chooser.folder;
    const char *start = file_chooser_saves(model->ui.sheet) ? "" : model->chooser.name;
    struct listing listing = {folder, allocate_zeroed(folder->count + 1, sizeof(size_t)), 0};
    for (size_t i = 0; i < folder->count; i++) {
        if (SDL_strncasecmp(folder->entries[i].name, start, strlen(start)) == 0) {
            listing.entries[listing.count++] = i;
        }
    }
    return listing;
}

static void draw_entry(const void *context, struct gui *gui, struct box row, size_t index)
{
    const struct listing *listing = context;
    const struct folder_entry *entry = &listing->folder->entries[listing->entries[index]];
    gui_describe(gui, row, entry->name, "");
    canvas_text(gui->canvas, box_cut_left(&row, ROW_HEIGHT), style_plain(COLOUR_MUTED, ALIGN_LEFT),
                entry->is_folder                ? "▸"
                : listing->folder->lists_images ? "▣"
                                                : "♞");
    canvas_text(gui->canvas, row, style_plain(COLOUR_TEXT, ALIGN_LEFT), entry->name);
}

static void draw_entries(struct view *view, struct box box, bool takes_keys)
{
    const struct file_chooser *chooser = &view->model->chooser;
    struct listing listing = list_entries(view->model);
    const char *nothing = chooser->folder.lists_images ? "No folder or flash image here"
                                                       : "No folder or chess file here";
    const struct row_list list = {
        .count = listing.count,
        .if_empty = takes_keys && chooser->name[0] != '\0' ? "Enter opens this path" : nothing,
        .takes_keys = takes_keys,
        .draw_row = draw_entry,
        .context = &listing,
    };
    size_t picked = row_list_draw(&view->gui, box, &list, &view->sheet_place);
    if (picked != ROW_LIST_NONE) {
        view_ask(view, ACTION_CHOOSE_ENTRY, (int)listing.entries[picked]);
        if (chooser->folder.entries[listing.entries[picked]].is_folder) {
            view->sheet_place = (struct row_list_place){0};
        } else {
            gui_set_focus(&view->gui, 0); // so that a second Enter saves under that name
        }
    }
    free(listing.entries);
}

static void draw_places(struct view *view, struct box row)
{
    static const char *const labels[PLACE_COUNT] = {"Up", "Home"};
    struct gui *gui = &view->gui;
    int place = widget_choice(gui, box_cut_right(&row, 140), labels, PLACE_COUNT, -1);
    if (place >= 0) {
        view_ask(view, ACTION_GO_TO_PLACE, place);
        view->sheet_place = (struct row_list_place){0};
    }
    // The end of a long path says more than its start.
    struct text_style style = style_small(COLOUR_MUTED, ALIGN_LEFT);
    const char *path = view->model->chooser.folder.path;
    const char *tail = path;
    while (canvas_text_width(gui->canvas, style, tail) > row.w - 2 * PADDING &&
           strpbrk(tail + 1, path_separators) != NULL) {
        tail = strpbrk(tail + 1, path_separators);
    }
    widget_label(gui, row, style, "%s%s", tail != path ? "…" : "", tail);
    gui_describe(gui, row, "folder", path);
}

static void draw_opening_foot(struct view *view, struct box foot)
{
    struct gui *gui = &view->gui;
    if (view->model->ui.sheet == SHEET_OPEN) {
        command_button(view, box_cut_left(&foot, 110), COMMAND_KEPT_GAMES, (struct button){0});
        box_cut_left(&foot, GAP);
        command_button(view, box_cut_left(&foot, 70), COMMAND_PASTE, (struct button){0});
    } else if (widget_button(gui, box_cut_left(&foot, 150),
                             (struct button){.label = "Built-in firmware",
                                             .on = view->model->firmware.running == NULL})) {
        view_ask(view, ACTION_USE_BUILT_IN_FIRMWARE, 0);
    }
    widget_label(gui, foot, style_small(COLOUR_MUTED, ALIGN_RIGHT),
                 "You can also drop a file on the window.");
}

static void draw_game_details(struct view *view, struct box row)
{
    const struct model *model = view->model;
    struct text_field player = {"player", model->ui.player, .hint = "Your name, for the tags"};
    struct button review = {.label = "With the review",
                            .tip = "Scores, marks, reasons and the better moves",
                            .on = !model->chooser.leaves_out_review};
    struct box corner = box_cut_right(&row, 140);
    box_cut_right(&row, GAP);
    if (model->game.situation.computer_plays[WHITE] !=
        model->game.situation.computer_plays[BLACK]) {
        view_text_field(view, row, &player, ACTION_SET_PLAYER);
    }
    if (game_export_has_review(model) && widget_button(&view->gui, corner, review)) {
        view_ask(view, ACTION_TOGGLE_SAVING_REVIEW, 0);
    }
}

static void draw_kinds_of_test(struct view *view, struct box box)
{
    static const char *const labels[] = {"Whole recording", "Tidy flow"};
    static const char *const tips[] = {"Every key with its time, and a check of every screen",
                                       "Moves, keys and a few checks, to read and to edit"};
    int chosen = widget_segments(&view->gui, box, labels, tips, COUNT_OF(labels),
                                 view->model->chooser.saves_flow);
    if (chosen >= 0) {
        view_ask(view, ACTION_SET_SAVING_FLOW, chosen);
    }
}

static void draw_saving_foot(struct view *view, struct box foot)
{
    bool is_game = view->model->ui.sheet == SHEET_SAVE_PGN;
    bool adds = is_game && view->model->chooser.name_is_taken;
    if (is_game) {
        command_row(view, box_cut_left(&foot, 200), COMMAND_COPY_FEN, COMMAND_COPY_PGN);
    } else {
        draw_kinds_of_test(view, box_cut_left(&foot, 280));
    }
    if (widget_button(
            &view->gui, box_cut_right(&foot, 140),
            (struct button){.label = adds ? "Add to file" : "Save here", .primary = true})) {
        view_ask(view, ACTION_ACCEPT_FILE_NAME, 0);
    }
}

static bool has_game_details(const struct model *model)
{
    const bool *computer_plays = model->game.situation.computer_plays;
    return model->ui.sheet == SHEET_SAVE_PGN &&
           (computer_plays[WHITE] != computer_plays[BLACK] || game_export_has_review(model));
}

void folder_sheet_draw(struct view *view, struct box box)
{
    const struct model *model = view->model;
    bool saves = file_chooser_saves(model->ui.sheet);
    struct text_field name = {"name", model->chooser.name,
                              .hint = saves ? "The file's name" : "Type a name or a path"};
    if (view_text_field(view, widget_row(&box), &name, ACTION_SET_FILE_NAME) && !saves) {
        view->sheet_place = (struct row_list_place){0};
    }
    struct box foot = box_cut_bottom(&box, CONTROL_HEIGHT);
    struct box details = box_cut_bottom(&box, has_game_details(model) ? CONTROL_HEIGHT + GAP : 0);
    struct box places = widget_row(&box);
    box_cut_bottom(&box, GAP);
    draw_entries(view, box, !saves && name.has_focus);
    draw_places(view, places);
    if (details.h > 0) {
        draw_game_details(view, widget_row(&details));
    }
    (saves ? draw_saving_foot : draw_opening_foot)(view, foot);
    if (gui_take_key(&view->gui, GUI_ENTER)) {
        view_ask(view, ACTION_ACCEPT_FILE_NAME, 0);
    }
}
