#include "views.h"

#include "allocation.h"

#define COLUMN_WIDTH 296.0F
#define KEYS_WIDTH 104.0F
#define HELP_ROW 21.0F

struct help_line {
    const char *keys;
    const char *meaning;
};

static const struct help_line device_lines[] = {
    {"A to H", "A1 to H8, as a file"},
    {"1 to 8", "A1 to H8, as a rank"},
    {"Number pad", "The same"},
    {"Enter", "EN: enter, or yes"},
    {"Backspace", "CL: clear, or no"},
    {"Esc", "CL, or close this sheet"},
    {"←  →", "LEFT, RIGHT: undo, redo"},
    {"Space", "GO: the computer moves"},
    {"M", "MENU"},
    {"I", "INFO"},
    {"P", "POS"},
    {"L", "LIGHT"},
};

static const struct {
    const char *heading;
    enum command_id first, last;
} groups[] = {
    {"PLAYING AND FILES", COMMAND_NEW_GAME, COMMAND_SAVE},
    {"STUDYING AND THE BENCH", COMMAND_REVIEW, COMMAND_REWIND},
    {"THE WINDOW", COMMAND_PLAY, COMMAND_QUIT},
};

#define GROUPS ((int)COUNT_OF(groups) + 1)
#define GROUP_HEIGHT (ROW_HEIGHT + (COMMAND_SAVE + 1) * HELP_ROW)

static void draw_line(struct gui *gui, struct box *column, struct help_line line)
{
    struct box row = box_cut_top(column, HELP_ROW);
    gui_describe(gui, row, line.keys, line.meaning);
    canvas_text(gui->canvas, box_cut_left(&row, KEYS_WIDTH), style_plain(COLOUR_ACCENT, ALIGN_LEFT),
                line.keys);
    canvas_text(gui->canvas, row, style_plain(COLOUR_TEXT, ALIGN_LEFT), line.meaning);
}

static void draw_group(struct gui *gui, struct box column, int group)
{
    if (group == 0) {
        widget_heading(gui, &column, "THE DEVICE'S KEYS");
        for (size_t i = 0; i < COUNT_OF(device_lines); i++) {
            draw_line(gui, &column, device_lines[i]);
        }
        box_cut_top(&column, PADDING);
        widget_note(gui, &column,
                    "A move is from, to and EN: e2e4 Enter.\nCastling is the king's move.\n"
                    "A fifth key picks the promotion.\nWhile you study, ← and → browse.");
        return;
    }
    widget_heading(gui, &column, groups[group - 1].heading);
    for (enum command_id id = groups[group - 1].first; id <= groups[group - 1].last; id++) {
        struct shortcut_name keys = command_shortcut_name(id);
        draw_line(gui, &column, (struct help_line){keys.text, commands[id].tip});
    }
    if (group == GROUPS - 1) {
        box_cut_top(&column, PADDING);
        widget_note(gui, &column,
                    "In a sheet, Tab and the arrows move and choose. Space presses a button, "
                    "Enter confirms, and Esc closes the sheet.");
    }
}

// The groups stand side by side, or in a narrow window one below the other.
void help_sheet_draw(struct view *view, struct box box)
{
    bool is_wide = box.w >= GROUPS * COLUMN_WIDTH;
    struct canvas_view former;
    int rows = gui_take_key(&view->gui, GUI_DOWN) - gui_take_key(&view->gui, GUI_UP);
    int pages = gui_take_key(&view->gui, GUI_PAGE_DOWN) - gui_take_key(&view->gui, GUI_PAGE_UP);
    view->sheet_offset += 3 * HELP_ROW * (float)rows + box.h * (float)pages;
    struct box content = widget_scroll(&view->gui, box, (is_wide ? 1 : GROUPS) * GROUP_HEIGHT,
                                       &view->sheet_offset, &former);
    for (int group = 0; group < GROUPS; group++) {
        draw_group(&view->gui,
                   is_wide ? box_column(content, group, GROUPS, GAP)
                           : box_cut_top(&content, GROUP_HEIGHT),
                   group);
    }
    canvas_restore(view->gui.canvas, former);
}
