#include "views.h"

#include "data_folder.h"
#include "file_jobs.h"
#include "new_files.h"
#include "pgn_write.h"

#include <stdio.h>
#include <stdlib.h>

#define ENTRY_HEIGHT 26.0F

static void enter(struct view *view, const char *name)
{
    struct problem problem = {"there is no home folder"};
    if (name != NULL && folder_list_enter(&view->desk->folder, name, &problem)) {
        view->sheet_offset = 0;
    } else {
        desk_complain(view->desk, &problem);
    }
}

static void enter_kept_games(struct view *view)
{
    struct problem problem;
    char *path = data_folder_path("games", &problem);
    if (path != NULL && folder_list_enter(&view->desk->folder, path, &problem)) {
        view->sheet_offset = 0;
    } else {
        desk_tell(view->desk, "No unfinished game has been kept yet.");
    }
    free(path);
}

static void choose(struct view *view, const struct folder_entry *entry)
{
    if (entry->is_folder) {
        enter(view, entry->name);
    } else if (view->desk->sheet == SHEET_OPEN) {
        char *path = folder_list_path(&view->desk->folder, entry->name);
        view->desk->sheet = SHEET_NONE;
        open_chess_file(view->desk, path);
        free(path);
    }
}

static void draw_entries(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct folder_list *folder = &view->desk->folder;
    const struct folder_entry *chosen = NULL;
    struct box well = widget_well(gui, box);
    if (folder->count == 0) {
        widget_label(gui, well, style_small(COLOUR_MUTED, ALIGN_CENTRE),
                     "No folder or chess file here");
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
                                .dim = !entry->is_folder && view->desk->sheet != SHEET_OPEN};
        struct box row = {list.x, list.y + ENTRY_HEIGHT * (float)i, list.w, ENTRY_HEIGHT};
        chosen = widget_button(gui, row, button) ? entry : chosen;
    }
    canvas_restore(gui->canvas, former);
    if (chosen != NULL) {
        choose(view, chosen);
    }
}

static void save(struct desk *desk)
{
    struct problem problem = {"the device has announced no game"};
    const struct chess_game *game = game_record_export(&desk->score);
    bool is_game = desk->sheet == SHEET_SAVE_PGN;
    char *path =
        new_file_in(desk->folder.path, is_game ? "game" : "test", is_game ? ".pgn" : ".json");
    desk->sheet = SHEET_NONE;
    if (is_game ? game != NULL && pgn_write_file(game, path, &problem)
                : recorder_save(desk->rig.recorder, path, &problem)) {
        desk_tell_lasting(desk, "Saved as %s", path);
    } else {
        desk_complain(desk, &problem);
    }
    free(path);
}

static void draw_places(struct view *view, struct box row)
{
    enum place {
        PLACE_UP,
        PLACE_HOME,
        PLACE_KEPT_GAMES,
        PLACE_COUNT
    };
    static const char *const labels[PLACE_COUNT] = {"Up", "Home", "Kept games"};
    int count = view->desk->sheet == SHEET_SAVE_TEST ? PLACE_KEPT_GAMES : PLACE_COUNT;
    int place = widget_choice(&view->gui, row, labels, count, -1);
    if (place == PLACE_KEPT_GAMES) {
        enter_kept_games(view);
    } else if (place >= 0) {
        enter(view, place == PLACE_UP ? ".." : getenv("HOME"));
    }
}

void folder_sheet_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    struct desk *desk = view->desk;
    draw_places(view, widget_row(&box));
    widget_paragraph(gui, &box, style_small(COLOUR_MUTED, ALIGN_LEFT), "folder", desk->folder.path);
    box_cut_top(&box, GAP);
    struct box foot = box_cut_bottom(&box, CONTROL_HEIGHT);
    box_cut_bottom(&box, GAP);
    draw_entries(view, box);
    if (view->drawn_sheet == SHEET_OPEN) {
        widget_label(gui, foot, style_small(COLOUR_MUTED, ALIGN_LEFT),
                     "PGN, FEN, EPD or CHX. You can also drop a file on the window.");
        return;
    }
    if (widget_button(gui, box_cut_right(&foot, 110),
                      (struct button){.label = "Save here", .primary = true})) {
        save(desk);
    }
    widget_label(gui, foot, style_small(COLOUR_MUTED, ALIGN_LEFT),
                 "The file is named by the date and time.");
}
