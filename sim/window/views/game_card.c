#include "views.h"

#include "chess_words.h"
#include "operator.h"
#include "san.h"

#include <stdio.h>

#define NUMBER_WIDTH 44.0F

// Half-rows from the top of the list: a game that Black begins leaves the first one empty.
static size_t place_of(const struct chess_game *game, size_t ply)
{
    return ply - 1 + (game->plies[0].position.side == BLACK ? 1 : 0);
}

static float row_top(const struct chess_game *game, size_t ply)
{
    size_t row = ply == 0 ? 0 : place_of(game, ply) / 2;
    return (float)row * ROW_HEIGHT;
}

static void draw_ply(struct view *view, const struct chess_game *game, size_t ply, struct box row)
{
    const struct game_record *record = &view->model->game.record;
    const struct position *before = &game->plies[ply - 1].position;
    struct box number = box_cut_left(&row, NUMBER_WIDTH);
    if (before->side == WHITE || ply == 1) {
        box_cut_right(&number, GAP);
        widget_label(&view->gui, number, style_small(COLOUR_MUTED, ALIGN_RIGHT), "%d.",
                     before->move_number);
    }
    struct san san = san_write(before, game->plies[ply].move);
    struct move_name name = chess_game_move_name(game, ply);
    char label[24];
    snprintf(label, sizeof label, "%s%s", san.text, chess_game_comment(game, ply)[0] ? "  ›" : "");
    struct button button = {.label = label,
                            .name = name.text,
                            .flat = true,
                            .on = ply == record->viewed,
                            .dim = ply > record->played.ply_count && ply != record->viewed};
    if (widget_button(&view->gui, box_column(row, before->side, 2, 2), button)) {
        view_ask(view, ACTION_STEP, (int)ply - (int)record->viewed);
    }
}

static void draw_move_list(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct game_record *record = &view->model->game.record;
    const struct chess_game *game = game_record_game(record);
    struct box well = widget_well(gui, box);
    if (game == NULL || game->ply_count == 0) {
        widget_label(gui, well, style_small(COLOUR_MUTED, ALIGN_CENTRE), "No moves yet");
        return;
    }
    if (view->listed_ply != record->viewed || view->listed_height != well.h) {
        view->listed_height = well.h;
        view->listed_ply = record->viewed;
        float top = row_top(game, record->viewed);
        view->move_list_offset =
            clamped(view->move_list_offset, top + 2 * ROW_HEIGHT - well.h, top);
    }
    bool has_result = game->result != CHESS_UNFINISHED;
    float height = row_top(game, game->ply_count) + (has_result ? 2.0F : 1.0F) * ROW_HEIGHT;
    struct canvas_view former;
    struct box list = widget_scroll(gui, well, height, &view->move_list_offset, &former);
    for (size_t ply = 1; ply <= game->ply_count; ply++) {
        struct box row = {list.x, list.y + row_top(game, ply), list.w, ROW_HEIGHT};
        if (row.y + row.h > well.y && row.y < well.y + well.h) {
            draw_ply(view, game, ply, row);
        }
    }
    if (has_result) {
        canvas_text(gui->canvas, box_cut_bottom(&list, ROW_HEIGHT),
                    style_strong(COLOUR_TEXT, ALIGN_CENTRE), chess_result_text(game->result));
    }
    canvas_restore(gui->canvas, former);
}

static void draw_players(struct view *view, struct box line)
{
    const struct situation *situation = &view->model->game.situation;
    const bool *computer = situation->computer_plays;
    if (!situation->has_game) {
        return;
    }
    char text[2 * SITUATION_TEXT_SIZE] = "two players";
    if (computer[WHITE] || computer[BLACK]) {
        int strength = situation_choice(situation, PREFERENCE_STRENGTH);
        snprintf(
            text, sizeof text, "CT800: %s, %s, %s", words_side(computer[WHITE] ? WHITE : BLACK),
            strength < 0 ? ""
                         : situation_values(situation, PREFERENCE_STRENGTH)->values[strength].label,
            situation_time_control(situation));
    }
    canvas_text(view->gui.canvas, line, style_small(COLOUR_MUTED, ALIGN_RIGHT), text);
    gui_describe(&view->gui, line, "players", text);
}

static void draw_file_games(struct view *view, struct box *card)
{
    const struct model *model = view->model;
    bool has_next = model->game.record.file.has_next;
    if (model->game.record.file.plies == NULL || model->file.loaded.path == NULL ||
        (model->file.loaded.number == 1 && !has_next)) {
        return;
    }
    struct box row = widget_row(card);
    struct button previous = {.label = "Previous", .dim = model->file.loaded.number == 1};
    struct button next = {.label = "Next", .dim = !has_next};
    widget_label(&view->gui, box_column(row, 1, 3, GAP), style_plain(COLOUR_TEXT, ALIGN_CENTRE),
                 "Game %zu", model->file.loaded.number);
    if (widget_button(&view->gui, box_column(row, 0, 3, GAP), previous) && !previous.dim) {
        view_ask(view, ACTION_TURN_GAME, -1);
    }
    if (widget_button(&view->gui, box_column(row, 2, 3, GAP), next) && !next.dim) {
        view_ask(view, ACTION_TURN_GAME, 1);
    }
}

static void draw_turn_buttons(struct view *view, struct box row)
{
    const struct model *model = view->model;
    bool thinking = model->game.situation.screen == SCREEN_THINKING;
    struct problem obstacle;
    struct button go = {
        .label = thinking ? "Move now" : "CT800 moves",
        .tip = thinking ? "Make the CT800 move at once (Space)"
                        : "Give this side to the CT800 (Space)",
        .dim = !thinking && !operator_can_move(model->device, &obstacle),
    };
    command_button(view, box_column(row, 0, 2, GAP), COMMAND_TAKE_BACK, (struct button){0});
    if (!widget_button(&view->gui, box_column(row, 1, 2, GAP), go)) {
        return;
    }
    if (go.dim) {
        view_tell_why(view, &obstacle);
    } else {
        view_ask(view, ACTION_TAP_KEY, PAD_GO);
    }
}

void game_card_draw(struct view *view, struct box box)
{
    struct box card = widget_card(&view->gui, box);
    draw_turn_buttons(view, widget_row(&card));
    draw_file_games(view, &card);
    draw_players(view, (struct box){card.x + 56, card.y, card.w - 56, ROW_HEIGHT});
    widget_heading(&view->gui, &card, "MOVES");
    command_row(view, box_cut_bottom(&card, CONTROL_HEIGHT), COMMAND_FLIP, COMMAND_LAST_PLY);
    box_cut_bottom(&card, GAP);
    draw_move_list(view, card);
}
