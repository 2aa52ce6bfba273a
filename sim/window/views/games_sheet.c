// The games of a file, or the kept ones, as a table with a search.

#include "views.h"

#include "allocation.h"
#include "files.h"

#include <stdio.h>
#include <string.h>

#define NUMBER_SHARE 0.075F

// Each has a share of the table's width.
static const struct {
    const char *heading;
    enum game_field field;
    float share;
    uint32_t colour;
} columns[] = {
    {"White", GAME_WHITE, 0.24F, COLOUR_TEXT},    {"Black", GAME_BLACK, 0.24F, COLOUR_TEXT},
    {"Result", GAME_RESULT, 0.085F, COLOUR_TEXT}, {"Date", GAME_DATE, 0.115F, COLOUR_MUTED},
    {"Event", GAME_EVENT, 0.245F, COLOUR_MUTED},
};

static struct box cut_cell(struct box *row, float width)
{
    struct box cell = box_cut_left(row, width);
    box_cut_right(&cell, PADDING);
    return cell;
}

static const char *for_display(struct game_row game, enum game_field field)
{
    if (field == GAME_RESULT && strcmp(game.fields[field], "1/2-1/2") == 0) {
        return "½-½";
    }
    return game.fields[field];
}

static void draw_game(const void *context, struct gui *gui, struct box row, size_t index)
{
    const struct game_list *list = context;
    size_t number = list->matches[index];
    struct game_row game = game_list_row(list, number);
    float width = row.w;
    struct text_buffer words = {0};
    char name[32];
    snprintf(name, sizeof name, "game %zu", number);
    struct box whole = row;
    widget_label(gui, cut_cell(&row, width * NUMBER_SHARE), style_small(COLOUR_MUTED, ALIGN_RIGHT),
                 "%zu", number);
    canvas_text(gui->canvas, (struct box){row.x, row.y, 2 * width * columns[0].share, row.h},
                style_plain(COLOUR_TEXT, ALIGN_LEFT), game.fields[GAME_CAPTION]);
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        canvas_text(gui->canvas, cut_cell(&row, width * columns[i].share),
                    style_plain(columns[i].colour, ALIGN_LEFT),
                    for_display(game, columns[i].field));
        text_append_format(&words, "%s%s", i > 0 ? " | " : "", game.fields[columns[i].field]);
    }
    gui_describe(gui, whole, name, words.bytes);
    text_free(&words);
}

static void draw_headings(struct gui *gui, struct box row)
{
    row = box_around(box_centre(row), row.w - 2 * GAP - 8, row.h);
    float width = row.w;
    box_cut_left(&row, width * NUMBER_SHARE);
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        canvas_text(gui->canvas, cut_cell(&row, width * columns[i].share),
                    style_small(COLOUR_MUTED, ALIGN_LEFT), columns[i].heading);
    }
}

static void draw_count(struct gui *gui, struct box row, const struct game_browser *browser)
{
    const struct game_list *list = browser->list;
    const char *shortfall = browser->index != NULL ? chess_index_shortfall(browser->index) : "";
    struct text_buffer text = {0};
    if (game_browser_is_working(browser)) {
        widget_progress(gui, box_cut_right(&row, 160), (float)game_browser_percent(browser) / 100);
    }
    if (list->match_count != list->count) {
        text_append_format(&text, "%zu of ", list->match_count);
    }
    text_append_format(&text, "%zu game%s in %s%s%s", list->count, list->count == 1 ? "" : "s",
                       browser->index != NULL ? path_name(browser->path) : "the data folder",
                       shortfall[0] != '\0' ? ". " : "", shortfall);
    canvas_text(gui->canvas, row,
                style_small(shortfall[0] != '\0' ? COLOUR_BAD : COLOUR_MUTED, ALIGN_LEFT),
                text.bytes);
    gui_describe(gui, row, "count", text.bytes);
    text_free(&text);
}

void games_sheet_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct game_browser *browser = &view->model->file.browser;
    struct text_field search = {"search", browser->query,
                                .hint = "Search for players, a year, an event or a game's number"};
    if (gui->typed[0] != '\0') {
        gui->focus = 0; // whatever is typed is searched for
    }
    if (view_text_field(view, widget_row(&box), &search, ACTION_SEARCH_GAMES) ||
        view->games_opened_at != browser->opened_at) {
        view->games_opened_at = browser->opened_at;
        view->games_place = (struct row_list_place){0};
    }
    draw_count(gui, box_cut_bottom(&box, ROW_HEIGHT), browser);
    box_cut_bottom(&box, GAP);
    draw_headings(gui, box_cut_top(&box, ROW_HEIGHT));
    const struct row_list list = {
        .count = browser->list->match_count,
        .if_empty = game_browser_is_working(browser) ? "No such game so far" : "No such game",
        .takes_keys = true,
        .draw_row = draw_game,
        .context = browser->list,
    };
    size_t picked = row_list_draw(gui, box, &list, &view->games_place);
    if (picked != ROW_LIST_NONE) {
        view_ask(view, ACTION_OPEN_LISTED, (int)browser->list->matches[picked]);
    }
}
