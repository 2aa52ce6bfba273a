#include "search_screens.h"

#include "dialogue.h"
#include "move_text.h"

#define MOVE_WIDTH 5
#define LIVE_MOVES_A_ROW 4
#define DIALOGUE_MOVES_A_ROW 3
#define MOST_LEAD_SECONDS 999

static void add_score(struct line *line, int32_t score)
{
    if (score_is_mate(score)) {
        line_add(line, score > 0 ? "+mate" : "-mate");
    } else {
        line_add_pawns(line, score);
    }
}

// In columns, so a promotion's letter takes the place of the space.
static struct line moves_in_columns(const struct engine_line *best, int32_t first, int32_t count)
{
    struct line row = {0};
    for (int32_t i = 0; i < count && first + i < best->length; i++) {
        line_pad(&row, i * MOVE_WIDTH);
        move_text_add_short(&row, best->moves[first + i]);
    }
    return row;
}

static struct line heading(const struct engine_line *best, int32_t move_number)
{
    struct line row = {0};
    line_add(&row, "AN ");
    move_text_add_number(&row, move_number);
    line_add(&row, "E: ");
    if (best->length == 0) {
        line_add(&row, "--");
        return row;
    }
    add_score(&row, best->score);
    if (score_is_mate(best->score)) {
        int32_t moves = score_mate_moves(best->score);
        line_add_char(&row, ' ');
        line_add_number(&row, moves < 0 ? -moves : moves, 0);
    }
    return row;
}

static struct line footing(const struct engine_report *report)
{
    uint32_t seconds = report->lead_ms / 1000;
    bool in_minutes = seconds > MOST_LEAD_SECONDS;
    struct line row = {0};
    line_add(&row, "D:");
    line_add_number(&row, report->best.depth, 2);
    line_add(&row, " T:");
    line_add_number(&row, in_minutes ? seconds / 60 : seconds, 3);
    line_add(&row, in_minutes ? "m" : "s");
    return row;
}

void search_screen_draw(struct screen *screen, const struct engine_report *report,
                        int32_t move_number, uint32_t seconds)
{
    struct line rows[SCREEN_ROWS] = {
        heading(&report->best, move_number),
        moves_in_columns(&report->best, 0, LIVE_MOVES_A_ROW),
        moves_in_columns(&report->best, LIVE_MOVES_A_ROW, LIVE_MOVES_A_ROW),
        footing(report),
    };
    screen_clear(screen);
    for (int32_t row = 0; row < SCREEN_ROWS; row++) {
        screen_write(screen, row, 0, rows[row].text);
    }
    struct line clock = {0};
    line_add_clock(&clock, seconds);
    screen_write_right(screen, SCREEN_ROWS - 1, clock.text);
}

static void show_variation(struct console *console, const struct engine_line *best)
{
    struct line first = moves_in_columns(best, 0, DIALOGUE_MOVES_A_ROW);
    struct line second = moves_in_columns(best, DIALOGUE_MOVES_A_ROW, DIALOGUE_MOVES_A_ROW);
    dialogue_answer(console,
                    &(struct dialogue){"PV", first.text, second.text, KEYS(EN) | KEYS(CL)});
}

// The book and the level 1K do not search.
static struct line depth_line(const struct last_search *search)
{
    struct line line = {0};
    line_add(&line, "depth: ");
    if (search->best.depth == 0) {
        line_add(&line, "--");
        return line;
    }
    line_add_number(&line, search->best.depth, 0);
    if (search->selective_depth > search->best.depth) {
        line_add_char(&line, '/');
        line_add_number(&line, search->selective_depth, 0);
    }
    return line;
}

void search_screen_show_last(struct console *console, const struct last_search *search)
{
    struct line eval = {0};
    line_add(&eval, "eval: ");
    if (search->kind == SEARCH_DONE) {
        add_score(&eval, search->best.score);
    } else {
        line_add(&eval, search->kind == SEARCH_BOOK ? "book" : "--");
    }
    struct line depth = depth_line(search);
    struct dialogue stat = {"STAT", eval.text, depth.text, KEYS(EN) | KEYS(CL)};
    if (dialogue_answer(console, &stat) == KEY_EN && search->best.length > 0) {
        show_variation(console, &search->best);
    }
}
