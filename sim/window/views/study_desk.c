// What the study view has beside the chessboard: the analysis functions, and below them the
// review's graph or the game's words.

#include "views.h"

#define ONE_ROW_WIDTH 400.0F

static void draw_words(struct view *view, struct box box, const char *title, const char *comment)
{
    struct gui *gui = &view->gui;
    struct text_style title_style = style_strong(COLOUR_TEXT, ALIGN_LEFT);
    struct text_style style = style_plain(COLOUR_MUTED, ALIGN_LEFT);
    float width = box.w - 2 * GAP;
    float height = canvas_paragraph_height(gui->canvas, width, title_style, title) +
                   canvas_paragraph_height(gui->canvas, width, style, comment);
    struct canvas_view former;
    struct box content = widget_scroll(gui, box, height, &view->comment_offset, &former);
    widget_paragraph(gui, &content, title_style, "title", title);
    widget_paragraph(gui, &content, style, "comment", comment);
    canvas_restore(gui->canvas, former);
}

static void draw_caption(struct view *view, struct box box)
{
    const struct game_record *record = &view->model->game.record;
    const struct chess_game *game = game_record_game(record);
    if (game == NULL) {
        return;
    }
    if (view->captioned_ply != record->viewed) {
        view->captioned_ply = record->viewed;
        view->comment_offset = 0;
    }
    const char *title = record->follows_file ? chess_game_title(game, record->viewed) : "";
    const char *comment = chess_game_comment(game, record->viewed);
    if (title[0] == '\0' && comment[0] == '\0') {
        comment = game->ply_count > 0
                      ? "The ← and → keys go through the game. Review finds the mistakes in it."
                      : "Move the pieces, open a chess file, or set up a position.";
    }
    draw_words(view, box, title, comment);
}

void study_desk_draw(struct view *view, struct box box)
{
    if (box.w >= ONE_ROW_WIDTH) {
        command_row(view, widget_row(&box), COMMAND_BRIEF_STATE, COMMAND_WHAT_IF);
    } else {
        command_row(view, widget_row(&box), COMMAND_BRIEF_STATE, COMMAND_TERRITORY);
        command_row(view, widget_row(&box), COMMAND_HINTS, COMMAND_WHAT_IF);
    }
    box_cut_top(&box, 2);
    if (review_is_shown(view->model)) {
        review_graph_draw(view, box_inset(widget_card(&view->gui, box), GAP - PADDING));
    } else {
        draw_caption(view, widget_card(&view->gui, box));
    }
}
