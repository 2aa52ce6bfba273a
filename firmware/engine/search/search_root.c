// The root: one ply deeper each time, in a narrow window around the last score.

#include "search_root.h"

#include "king_hunt.h"
#include "level.h"
#include "quick_reply.h"
#include "rating.h"
#include "search.h"
#include "search_clock.h"
#include "search_frame.h"
#include "search_selection.h"

#define WINDOW_DEPTH_LEAST 4
#define WINDOW_WIDTH 10

// The best move "has proved worse" once it has lost this much.
#define DROP 30

#define OBVIOUS_DEPTH 3
#define OBVIOUS_LEAD 200

// From here on the 50-move rule is near enough to tempt the search into a sacrifice.
#define FIFTY_MOVE_WARNING_PLIES 70

static int lines_wanted(const struct engine *engine)
{
    return int_clamp(engine->request->line_capacity, 1, engine->root.moves.count);
}

static struct engine_line *line_at(struct engine *engine, int rank)
{
    return engine->request->line_capacity > 0 ? &engine->request->lines[rank]
                                              : &engine->report.best;
}

// The move's place among those still to be searched, or -1.
static int find_root_move(struct engine *engine, chess_move move)
{
    const struct search_root *root = &engine->root;
    for (int i = root->first; i < root->moves.count; i++) {
        engine->work[WORK_COMPARISON]++;
        if (root->moves.moves[i] == move) {
            return i;
        }
    }
    return -1;
}

// Puts the line at this rank, in place of the older line with its first move, or else of the last.
static void insert_line(struct engine *engine, int rank, const struct engine_line *line)
{
    struct engine_report *report = &engine->report;
    int old = rank;
    while (old < report->line_count && line_at(engine, old)->moves[0] != line->moves[0]) {
        old++;
    }
    old = int_min(old, lines_wanted(engine) - 1);
    report->line_count = int_max(report->line_count, old + 1);
    for (; old > rank; old--) {
        *line_at(engine, old) = *line_at(engine, old - 1);
    }
    *line_at(engine, rank) = *line;
}

static void announce_best(struct engine *engine, chess_move old_best)
{
    struct engine_report *report = &engine->report;
    report->best = *line_at(engine, 0);
    if (report->best.moves[0] != old_best) {
        report->lead_ms = report->elapsed_ms;
    }
}

static void record_line(struct engine *engine, int score)
{
    const struct search_frame *frame = search_root_frame(engine);
    struct engine_line line = {
        (int16_t)score, (uint8_t)engine->root.depth, frame->line_length, {0}};
    for (int i = 0; i < line.length; i++) {
        line.moves[i] = frame->line[i];
    }
    chess_move old_best = engine->report.best.moves[0];
    insert_line(engine, engine->root.first, &line);
    announce_best(engine, old_best);
    if (engine->report.best.moves[0] != old_best && line.depth > 1) {
        search_report_progress(engine);
    }
}

static bool gives_material_to_play_on(struct engine *engine, chess_move move)
{
    const struct search_frame *frame = search_root_frame(engine);
    return frame->position.halfmove_clock >= FIFTY_MOVE_WARNING_PLIES &&
           frame[1].position.halfmove_clock == 0 && !picker_exchange_wins(engine, frame, move, 0);
}

static int search_root_move(struct engine *engine, chess_move move, int number, int alpha, int beta)
{
    struct search_frame *frame = search_root_frame(engine);
    search_play(engine, frame, move);
    bool gives_check = position_in_check(&frame[1].position);
    int depth = engine->root.depth - (gives_check ? 0 : 1);
    frame->is_menacing = king_hunt_is_menacing(&frame->position, engine->root.reach, move);
    frame[1].double_extensions = 0;
    if (gives_material_to_play_on(engine, move)) {
        // Unless the sacrifice really gains something, it ranks below the draw.
        int score = -search_node(engine, frame + 1, -SCORE_INFINITE, SCORE_INFINITE, depth, false);
        return score < engine->root.static_score ? int_min(score, -1) : score;
    }
    if (number == 1) {
        return -search_node(engine, frame + 1, -beta, -alpha, depth, false);
    }
    int reduction = selection_root_reduction(frame, depth, number);
    return search_later_move(engine, frame, alpha, beta, depth, reduction, false);
}

// Searches the moves from `root.first` on. With `records`, each new best one becomes a line.
static int search_root_moves(struct engine *engine, int alpha, int beta, bool records)
{
    struct search_frame *frame = search_root_frame(engine);
    int rank = engine->root.first;
    struct move_picker picker;
    picker_start(&picker, frame,
                 rank < engine->report.line_count ? line_at(engine, rank)->moves[0] : NO_MOVE);
    int best = -SCORE_INFINITE;
    int number = 0;
    while (best < beta) {
        chess_move move = picker_next(&picker, engine, frame);
        if (move == NO_MOVE) {
            break;
        }
        engine->work[WORK_MOVE_CONSIDERED]++;
        if (find_root_move(engine, move) < 0) {
            continue;
        }
        int score = search_root_move(engine, move, ++number, alpha, beta);
        if (search_is_stopped(engine)) {
            break;
        }
        if (records && rank == 0 && number == 1 && score <= engine->root.settled_score - DROP) {
            engine->root.best_has_dropped = true;
        }
        best = int_max(best, score);
        if (score > alpha && records) {
            alpha = score;
            search_extend_line(frame, move);
            record_line(engine, score);
        }
    }
    return best;
}

// Finds the line of rank `root.first`, widening the window until its score lies inside.
static void search_line(struct engine *engine)
{
    int alpha = -SCORE_INFINITE;
    int beta = SCORE_INFINITE;
    int width = WINDOW_WIDTH;
    if (engine->root.depth >= WINDOW_DEPTH_LEAST) {
        int expected = line_at(engine, engine->root.first)->score;
        width += int_abs(expected) / 16;
        alpha = int_max(expected - width, -SCORE_INFINITE);
        beta = int_min(expected + width, SCORE_INFINITE);
    }
    while (!search_is_stopped(engine)) {
        int score = search_root_moves(engine, alpha, beta, true);
        width = int_min(2 * width, 2 * SCORE_INFINITE);
        if (score <= alpha) {
            alpha = int_max(score - width, -SCORE_INFINITE);
        } else if (score >= beta) {
            beta = int_min(score + width, SCORE_INFINITE);
        } else {
            return;
        }
    }
}

// Takes the first move of the line just found out of the moves still to be searched.
static void set_line_aside(struct engine *engine)
{
    struct search_root *root = &engine->root;
    chess_move move = line_at(engine, root->first)->moves[0];
    root->moves.moves[find_root_move(engine, move)] = root->moves.moves[root->first];
    root->moves.moves[root->first++] = move;
}

// A later line can come out above an earlier one, since each search prunes differently.
static void sort_lines(struct engine *engine)
{
    chess_move old_best = engine->report.best.moves[0];
    for (int next = 1; next < engine->report.line_count; next++) {
        struct engine_line line = *line_at(engine, next);
        int rank = next;
        for (; rank > 0 && line_at(engine, rank - 1)->score < line.score; rank--) {
            *line_at(engine, rank) = *line_at(engine, rank - 1);
        }
        *line_at(engine, rank) = line;
    }
    announce_best(engine, old_best);
}

// A line of an unfinished depth may rank above older lines that still have better scores.
static void cap_older_lines(struct engine *engine)
{
    for (int rank = 1; rank < engine->report.line_count; rank++) {
        struct engine_line *line = line_at(engine, rank);
        line->score = (int16_t)int_min(line->score, line_at(engine, rank - 1)->score);
    }
}

static bool search_depth(struct engine *engine)
{
    struct search_root *root = &engine->root;
    root->best_has_dropped = false;
    for (root->first = 0; root->first < lines_wanted(engine); set_line_aside(engine)) {
        search_line(engine);
        if (search_is_stopped(engine)) {
            cap_older_lines(engine);
            return false;
        }
    }
    search_poll(engine);
    sort_lines(engine);
    root->settled_score = engine->report.best.score;
    engine->report.completed_depth = root->depth;
    search_report_progress(engine);
    return true;
}

// After a depth with one line, whose move is set aside.
static bool is_obvious(struct engine *engine)
{
    if (engine->root.depth != OBVIOUS_DEPTH || engine->root.first != 1 ||
        !quick_reply_is_expected(engine)) {
        return false;
    }
    int bar = engine->report.best.score - OBVIOUS_LEAD;
    return search_root_moves(engine, bar, bar + 1, false) <= bar;
}

// They would spare a rated player some of its oversights, and its search is short anyway.
static bool makes_quick_replies(const struct engine *engine)
{
    return !engine->request->analysis && engine->request->rating == 0;
}

// A rated player goes by its own measure, so that more time does not make it stronger.
static bool is_content(const struct engine *engine)
{
    if (engine->request->rating != 0) {
        return rating_is_content(engine);
    }
    return !search_has_time_for_new_depth(engine) || level_is_content(engine);
}

// ENGINE_THINKING if there is none.
static enum engine_ending reason_to_stop(struct engine *engine)
{
    const struct engine_request *request = engine->request;
    if (makes_quick_replies(engine) && quick_reply_mate_is_settled(&engine->report.best)) {
        return ENGINE_MATE_SEEN;
    }
    if (makes_quick_replies(engine) && is_obvious(engine)) {
        return ENGINE_OBVIOUS_MOVE;
    }
    bool goes_on = engine->root.depth < ENGINE_MAX_DEPTH &&
                   engine->root.depth != request->max_depth && !is_content(engine);
    return goes_on ? ENGINE_THINKING : ENGINE_LIMIT;
}

void search_deepen(struct engine *engine)
{
    enum engine_ending forced =
        makes_quick_replies(engine) ? quick_reply_forced(engine) : ENGINE_THINKING;
    engine->report.best.moves[0] = engine->root.moves.moves[0];
    engine->root.settled_score = -SCORE_INFINITE;
    engine->root.reach = king_hunt_reach(engine, &search_root_frame(engine)->position);
    for (engine->root.depth = 1; !search_is_stopped(engine); engine->root.depth++) {
        if (!search_depth(engine)) {
            return;
        }
        if (forced == ENGINE_THINKING) {
            search_stop(engine, reason_to_stop(engine));
        } else if (engine->root.depth == OBVIOUS_DEPTH ||
                   reason_to_stop(engine) != ENGINE_THINKING) {
            // A forced move gets a short search all the same, for its score and its line.
            search_stop(engine, forced);
        }
    }
}
