// The line above the chessboard: what is going on, in a player's words, and a button for the next
// step.

#include "views.h"

#include "chess_words.h"
#include "profile.h"

#include <string.h>

#define MOST_ANSWERS 2

// A button that presses one of the device's keys.
struct answer {
    const char *label;
    enum pad_key key;
};

// Whatever keeps the device from taking a move. The first answer is the likelier one.
struct interruption {
    const char *text;
    struct answer answers[MOST_ANSWERS];
};

static const struct interruption off = {.text = "The CT800 is switched off"};
static const struct interruption mute = {.text = "This firmware's game cannot be followed"};
static const struct interruption unknown = {.text = "The game is not known"};
static const struct interruption flat = {.text = "Flat batteries: change them, switch off and on"};
static const struct interruption crashed = {"The CT800 has crashed", {{"Restart", PAD_EN}}};
static const struct interruption message = {"The CT800 has a message", {{"OK", PAD_EN}}};
static const struct interruption question = {"The CT800 has a question",
                                             {{"Yes", PAD_EN}, {"No", PAD_CL}}};
static const struct interruption resignation = {"The CT800 resigns",
                                                {{"Accept", PAD_EN}, {"Play on", PAD_CL}}};
static const struct interruption screens[SCREEN_KIND_COUNT] = {
    [SCREEN_UNKNOWN] = {.text = "The CT800 is starting"},
    [SCREEN_BUSY] = {.text = "The CT800 is starting"},
    [SCREEN_THINKING] = {.text = "The CT800 is thinking"},
    [SCREEN_MENU] = {"The CT800's menu is open", {{"Leave", PAD_MENU}}},
    [SCREEN_OPTION] = {"The CT800's menu is open", {{"Leave", PAD_MENU}}},
    [SCREEN_VIEWER] = {"The CT800 shows another page", {{"Leave", PAD_CL}}},
    [SCREEN_EDITOR] = {.text = "The CT800's position editor is open"},
};

// NULL on the game screen of a game that is known.
static const struct interruption *find_interruption(const struct model *model)
{
    const struct situation *situation = &model->game.situation;
    if (!device_board(model->device)->powered) {
        return &off;
    }
    if (situation->screen == SCREEN_UNKNOWN && model->runs_image && device_now(model->device) > 0) {
        return &mute;
    }
    if (situation->screen == SCREEN_HALTED) {
        return situation->topic == TOPIC_FLAT_BATTERIES ? &flat : &crashed;
    }
    if (present_game_is_offered_resignation(&model->game)) {
        return &resignation;
    }
    if (situation->screen == SCREEN_DIALOGUE) {
        return situation->is_question ? &question : &message;
    }
    if (situation->screen == SCREEN_GAME) {
        return situation->has_game ? NULL : &unknown;
    }
    return &screens[situation->screen];
}

static void draw_answers(struct view *view, struct box *line, const struct answer *answers)
{
    for (int i = MOST_ANSWERS - 1; i >= 0; i--) {
        struct button button = {.label = answers[i].label, .primary = i == 0};
        if (button.label != NULL &&
            widget_button(&view->gui, widget_cut_button(&view->gui, line, button.label), button)) {
            view_ask(view, ACTION_TAP_KEY, answers[i].key);
        }
    }
}

static void draw_next_step(struct view *view, struct box *line, enum command_id id, bool urges)
{
    command_button(view, widget_cut_button(&view->gui, line, commands[id].label), id,
                   (struct button){.primary = urges});
}

static void draw_buttons(struct view *view, struct box *line)
{
    const struct model *model = view->model;
    const struct interruption *interruption = find_interruption(model);
    bool is_users = model->jobs.count == 0 && !model->scripted; // or screens only flash past
    bool studies = model->ui.view == VIEW_STUDY;
    if (model->setup.is_open || model->review.retry.ply > 0 || model->mate.shown > 0) {
        return;
    }
    if (game_record_is_browsing(&model->game.record)) {
        draw_next_step(view, line, COMMAND_PLAY_ON, !studies);
    } else if (present_game_is_over(&model->game)) {
        draw_next_step(view, line, studies ? COMMAND_NEW_GAME : COMMAND_REVIEW, !studies);
    } else if (is_users && interruption != NULL && interruption->answers[0].label != NULL) {
        draw_answers(view, line, interruption->answers);
    } else if (is_users && interruption == &unknown &&
               model->game.situation.profile->learn_game != NULL) {
        struct button read = {
            .label = "Read it", .tip = model->game.situation.doubt, .primary = true};
        if (widget_button(&view->gui, widget_cut_button(&view->gui, line, read.label), read)) {
            view_start(view, (struct job){.kind = JOB_READ_GAME});
        }
    } else if (model_offers_saved_game(model)) {
        draw_next_step(view, line, COMMAND_CONTINUE, true);
        widget_label(&view->gui, box_cut_right(line, 110), style_small(COLOUR_MUTED, ALIGN_RIGHT),
                     "A game is saved");
    }
}

static void say_result(const struct situation *situation, struct text_buffer *text)
{
    bool white_wins = strcmp(situation->result, "1-0") == 0;
    enum colour winner = white_wins ? WHITE : BLACK;
    enum colour loser = colour_other(winner);
    bool is_mate = rules_ending(&situation->game.position, 1) == ENDING_MATE;
    const char *reason = is_mate ? "checkmate" : situation->reason;
    if (!white_wins && strcmp(situation->result, "0-1") != 0) {
        text_append_format(text, "Drawn: %s", reason);
    } else if (situation->computer_plays[winner] == situation->computer_plays[loser]) {
        text_append_format(text, "%s wins: %s", words_side(winner), reason);
    } else {
        text_append_format(text, "%s: %s",
                           situation->computer_plays[loser] ? "You win" : "You lose", reason);
    }
}

static void say_turn(const struct situation *situation, const struct position *position,
                     struct text_buffer *text)
{
    enum colour side = position_side(position);
    const char *check = position_in_check(position) ? ", in check" : "";
    if (situation->computer_plays[side]) {
        text_append(text, screens[SCREEN_THINKING].text);
    } else if (situation->computer_plays[colour_other(side)]) {
        text_append_format(text, "Your move%s", check);
    } else {
        text_append_format(text, "%s to move%s", words_side(side), check);
    }
}

static void say_mate(const struct found_mate *mate, const struct position *position,
                     struct text_buffer *text)
{
    enum colour mover = position_side(position);
    int moves = (mate->line.length - mate->shown + 1) / 2;
    if (moves == 0) {
        text_append(text, "Checkmate");
    } else {
        text_append_format(text, "%s mates in %d",
                           words_side(mate->shown % 2 == 0 ? mover : colour_other(mover)), moves);
    }
}

static void say_headline(const struct model *model, const struct position *position,
                         struct text_buffer *text)
{
    const struct game_record *record = &model->game.record;
    const struct interruption *interruption = find_interruption(model);
    if (model->setup.is_open) {
        text_append(text, "Set up a position");
    } else if (model->typed_try[0] != '\0') {
        text_append_format(text, "Try %s", model->typed_try);
    } else if (model_tries_moves(model)) {
        text_append_format(text, "Try a move for %s", words_side(position_side(position)));
    } else if (model->mate.line.length > 0) {
        say_mate(&model->mate, position, text);
    } else if (game_record_is_browsing(record) && record->viewed == 0) {
        text_append(text, "At the start");
    } else if (game_record_is_browsing(record)) {
        text_append_format(text, "After %s",
                           chess_game_move_name(game_record_game(record), record->viewed).text);
    } else if (model->game.is_resigned) {
        bool is_alone = model->game.situation.computer_plays[colour_other(position_side(position))];
        text_append_format(text, "%s resigned",
                           is_alone ? "You" : words_side(position_side(position)));
    } else if (present_game_is_over(&model->game)) {
        say_result(&model->game.situation, text);
    } else if (interruption != NULL) {
        text_append(text, interruption->text);
    } else {
        say_turn(&model->game.situation, position, text);
    }
}

void headline_draw(struct view *view, struct box line)
{
    struct gui *gui = &view->gui;
    struct position shown = view->model->setup.position;
    chess_move last_move;
    if (!view->model->setup.is_open && !model_shown_position(view->model, &shown, &last_move)) {
        position_set_initial(&shown);
    }
    draw_buttons(view, &line);
    struct point disc = box_centre(box_cut_left(&line, 24));
    canvas_disc(gui->canvas, disc, 8, COLOUR_MUTED);
    canvas_disc(gui->canvas, disc, 7, shown.side == WHITE ? COLOUR_WHITE : COLOUR_BLACK);
    box_cut_left(&line, GAP);
    struct text_buffer text = {0};
    say_headline(view->model, &shown, &text);
    canvas_text(gui->canvas, line, (struct text_style){.size = TEXT_LARGE, .colour = COLOUR_TEXT},
                text_string(&text));
    gui_describe(gui, line, "headline", text_string(&text));
    text_free(&text);
}
