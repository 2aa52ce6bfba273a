// The line above the board: what is going on, in a player's words, and a button for the next step.

#include "views.h"

#include "chess_words.h"
#include "device_state.h"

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
static const struct interruption mute = {.text = "This flash image announces no game"};
static const struct interruption flat = {.text = "Flat batteries: change them, switch off and on"};
static const struct interruption crashed = {"The CT800 has crashed", {{"Restart", PAD_EN}}};
static const struct interruption message = {"The CT800 has a message", {{"OK", PAD_EN}}};
static const struct interruption question = {"The CT800 has a question",
                                             {{"Yes", PAD_EN}, {"No", PAD_CL}}};
static const struct interruption resignation = {"The CT800 resigns",
                                                {{"Accept", PAD_EN}, {"Play on", PAD_CL}}};
static const struct interruption screens[ANNOUNCED_SCREEN_COUNT] = {
    [ANNOUNCED_NO_SCREEN] = {.text = "The CT800 is starting"},
    [ANNOUNCED_BUSY] = {.text = "The CT800 is starting"},
    [ANNOUNCED_THINKING] = {.text = "The CT800 is thinking"},
    [ANNOUNCED_MENU] = {"The CT800's menu is open", {{"Leave", PAD_MENU}}},
    [ANNOUNCED_OPTION] = {"The CT800's menu is open", {{"Leave", PAD_MENU}}},
    [ANNOUNCED_VIEWER] = {"The CT800 shows a viewer", {{"Leave", PAD_CL}}},
    [ANNOUNCED_EDITOR] = {.text = "The CT800's position editor is open"},
};

// A dialogue names its keys in the display's last row.
static bool dialogue_offers_clear(const struct device *device)
{
    struct device_state state;
    device_read_state(device, &state);
    return strstr(state.lcd[LCD_ROWS - 1], "<CL>") != NULL;
}

// NULL on the game screen.
static const struct interruption *find_interruption(const struct desk *desk)
{
    const struct announced *announced = &desk->announced;
    if (!device_board(desk->rig.device)->powered) {
        return &off;
    }
    if (announced->screen == ANNOUNCED_NO_SCREEN && desk->rig.image != NULL) {
        return &mute;
    }
    if (announced->screen == ANNOUNCED_HALTED) {
        return strstr(announced->screen_name, "batteries") != NULL ? &flat : &crashed;
    }
    if (desk_is_offered_resignation(desk)) {
        return &resignation;
    }
    if (announced->screen == ANNOUNCED_DIALOGUE) {
        return dialogue_offers_clear(desk->rig.device) ? &question : &message;
    }
    return announced->screen == ANNOUNCED_GAME ? NULL : &screens[announced->screen];
}

static void draw_answers(struct view *view, struct box *line, const struct answer *answers)
{
    for (int i = MOST_ANSWERS - 1; i >= 0; i--) {
        struct button button = {.label = answers[i].label, .primary = i == 0};
        if (button.label != NULL &&
            widget_button(&view->gui, widget_cut_button(&view->gui, line, button.label), button)) {
            desk_press(view->desk, answers[i].key, false);
        }
    }
}

static void draw_next_step(struct view *view, struct box *line, enum command_id id,
                           const char *name)
{
    command_button(view, widget_cut_button(&view->gui, line, desk_commands[id].label), id,
                   (struct button){.name = name, .primary = true});
}

static void draw_buttons(struct view *view, struct box *line)
{
    const struct desk *desk = view->desk;
    const struct interruption *interruption = find_interruption(desk);
    bool is_users = desk->jobs.count == 0 && !desk->scripted; // or screens only flash past
    if (score_sheet_is_browsing(&desk->score)) {
        draw_next_step(view, line, COMMAND_PLAY_ON, NULL);
    } else if (desk_game_is_over(desk)) {
        draw_next_step(view, line, COMMAND_NEW_GAME, "next game");
    } else if (is_users && interruption != NULL && interruption->answers[0].label != NULL) {
        draw_answers(view, line, interruption->answers);
    } else if (desk_has_game_to_continue(desk)) {
        draw_next_step(view, line, COMMAND_CONTINUE, NULL);
        widget_label(&view->gui, box_cut_right(line, 110), style_small(COLOUR_MUTED, ALIGN_RIGHT),
                     "A game is saved");
    }
}

static void say_result(const struct announced *announced, struct text_buffer *text)
{
    bool white_wins = strcmp(announced->result, "1-0") == 0;
    enum colour winner = white_wins ? WHITE : BLACK;
    enum colour loser = colour_other(winner);
    const char *reason = strstr(announced->reason, "mated") ? "checkmate" : announced->reason;
    if (!white_wins && strcmp(announced->result, "0-1") != 0) {
        text_append_format(text, "Drawn: %s", reason);
    } else if (announced->computer_plays[winner] == announced->computer_plays[loser]) {
        text_append_format(text, "%s wins: %s", words_side(winner), reason);
    } else {
        text_append_format(text, "%s: %s",
                           announced->computer_plays[loser] ? "You win" : "You lose", reason);
    }
}

static void say_turn(const struct announced *announced, const struct position *position,
                     struct text_buffer *text)
{
    enum colour side = position_side(position);
    const char *check = position_in_check(position) ? ", in check" : "";
    if (announced->computer_plays[side]) {
        text_append(text, screens[ANNOUNCED_THINKING].text);
    } else if (announced->computer_plays[colour_other(side)]) {
        text_append_format(text, "Your move%s", check);
    } else {
        text_append_format(text, "%s to move%s", words_side(side), check);
    }
}

static void say_headline(const struct desk *desk, const struct position *position,
                         struct text_buffer *text)
{
    const struct score_sheet *score = &desk->score;
    const struct interruption *interruption = find_interruption(desk);
    if (advice_takes_moves(&desk->advice)) {
        text_append_format(text, "Try a move for %s", words_side(position_side(position)));
    } else if (score_sheet_is_browsing(score) && score->viewed == 0) {
        text_append(text, "At the start");
    } else if (score_sheet_is_browsing(score)) {
        text_append_format(text, "After %s",
                           chess_game_move_name(score_sheet_game(score), score->viewed).text);
    } else if (desk_game_is_over(desk)) {
        say_result(&desk->announced, text);
    } else if (interruption != NULL) {
        text_append(text, interruption->text);
    } else {
        say_turn(&desk->announced, position, text);
    }
}

void headline_draw(struct view *view, struct box line, const struct position *shown)
{
    struct gui *gui = &view->gui;
    draw_buttons(view, &line);
    struct point disc = box_centre(box_cut_left(&line, 24));
    canvas_disc(gui->canvas, disc, 8, COLOUR_MUTED);
    canvas_disc(gui->canvas, disc, 7, shown->side == WHITE ? COLOUR_WHITE : COLOUR_BLACK);
    box_cut_left(&line, GAP);
    struct text_buffer text = {0};
    say_headline(view->desk, shown, &text);
    canvas_text(gui->canvas, line, (struct text_style){.size = TEXT_LARGE, .colour = COLOUR_TEXT},
                text_string(&text));
    gui_describe(gui, line, "headline", text_string(&text));
    text_free(&text);
}
