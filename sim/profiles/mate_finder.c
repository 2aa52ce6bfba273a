#include "mate_finder.h"

#include "lcd_screen.h"
#include "typist.h"

// The verdict, and any notices about the batteries that interrupt the search.
#define MOST_DIALOGUES 8

static bool wait_for_verdict(const struct typist *typist)
{
    struct device *device = typist->device;
    bool running = true;
    while (running && typist_obstacle(device) == NULL &&
           (situation_of(device)->screen == SCREEN_THINKING || !device_is_ready(device))) {
        running = device_step(device, device_now(device) + SECOND);
    }
    const char *obstacle = typist_obstacle(device);
    return (running && obstacle == NULL) ||
           FAIL(typist->problem, "%s", obstacle != NULL ? obstacle : "cancelled");
}

// False if the page adds nothing.
static bool read_page(const struct device *device, struct position *position,
                      struct mate_line *line)
{
    struct lcd_screen screen;
    int former_length = line->length;
    lcd_screen_read(&screen, &device_board(device)->frame);
    for (int i = 0; i < screen.ply_count && line->length < MATE_LINE_LIMIT; i++) {
        chess_move move = lcd_screen_move(&screen.plies[i], position);
        if (move == NO_MOVE) {
            return false;
        }
        position_play(position, move);
        line->moves[line->length++] = move;
    }
    return line->length > former_length;
}

static bool read_line(const struct typist *typist, struct mate_line *line)
{
    struct position position = situation_of(typist->device)->game.position;
    while (read_page(typist->device, &position, line) && !rules_is_checkmate(&position)) {
        if (!typist_tap(typist, PAD_RIGHT)) {
            return false;
        }
    }
    if (!rules_is_checkmate(&position)) {
        problem_set(typist->problem, "the device has found a mate, but shows no whole line");
        return typist_give_up(typist);
    }
    return true;
}

bool mate_finder_search(struct device *device, struct mate_line *line, struct problem *problem)
{
    const struct typist typist = {device, problem};
    line->length = 0;
    bool going = typist_tap(&typist, PAD_GO) && wait_for_verdict(&typist);
    for (int i = 0; going && i < MOST_DIALOGUES && typist_see(&typist, SCREEN_DIALOGUE, ""); i++) {
        going = typist_tap(&typist, PAD_EN) && wait_for_verdict(&typist);
    }
    return going && (!typist_see(&typist, SCREEN_VIEWER, "") || read_line(&typist, line)) &&
           typist_close_all(&typist);
}
