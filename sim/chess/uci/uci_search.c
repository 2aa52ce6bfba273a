#include "uci_search.h"

#include "allocation.h"
#include "book.h"
#include "host_clock.h"
#include "mate_line.h"
#include "text_buffer.h"

#include <SDL_timer.h>
#include <inttypes.h>
#include <stdlib.h>

#define MATE_TABLE_BYTES ENGINE_DEVICE_HASH_BYTES
#define NS_PER_MS 1000000
#define STOP_POLL_MS 5

// For completing the last lines to their mates. It comes on top of the time for the move, so a
// search against the clock gets only a few of the host's milliseconds.
#define MATE_LINE_CYCLES 400000000
#define MATE_LINE_CYCLES_WHEN_TIMED 10000000

// With no time control in sight, the clock keeps the overhead of this many moves in hand.
#define OVERHEAD_MOVES 20

// Deeper than this, perft looks for `stop` between moves.
#define PERFT_UNBROKEN_DEPTH 2

// Device time if there is a device clock, else the host's.
static uint32_t elapsed_ms(const struct uci_search *search)
{
    uint64_t mhz = search->options.values[UCI_DEVICE_MHZ];
    if (mhz != 0) {
        uint64_t ms = search->cycles / (mhz * 1000);
        return ms > UINT32_MAX ? UINT32_MAX : (uint32_t)ms;
    }
    return (uint32_t)((host_clock_now() - search->start) / NS_PER_MS);
}

// Ends the line with the moves and prints it in one call, so that no `readyok` falls into it.
static void print_with_moves(FILE *out, struct text_buffer *info, const chess_move *moves,
                             int count)
{
    text_append(info, " pv");
    for (int i = 0; i < count; i++) {
        char text[NOTATION_MOVE_SIZE];
        notation_write_move(moves[i], text);
        text_append_format(info, " %s", text);
    }
    text_append_char(info, '\n');
    fputs(info->bytes, out);
    text_free(info);
}

static void append_score(struct text_buffer *info, int score)
{
    bool is_mate = score_is_mate(score);
    text_append_format(info, " score %s %d", is_mate ? "mate" : "cp",
                       is_mate ? score_mate_moves(score) : score);
}

// A line that is short of its mate is marked as a bound, unless it can be completed.
static void print_line(struct uci_search *search, const struct engine_report *report, int rank,
                       int64_t *cycles_left)
{
    const struct engine_line *line = &search->lines[rank];
    struct mate_line whole;
    bool is_short = mate_line_is_short(line);
    bool is_completed =
        is_short && mate_line_complete(&search->solver, &search->position.game.position, line,
                                       cycles_left, &whole);
    uint64_t ms = (uint64_t)report->elapsed_ms + search->pondered_ms;
    struct text_buffer info = {0};
    text_append_format(&info, "info depth %d seldepth %d multipv %d", line->depth,
                       report->selective_depth, rank + 1);
    append_score(&info, line->score);
    if (is_short && !is_completed) {
        text_append(&info, line->score > 0 ? " lowerbound" : " upperbound");
        search->printed_nodes = UINT64_MAX;
    }
    text_append_format(&info, " nodes %" PRIu64 " nps %" PRIu64 " time %" PRIu64, report->nodes,
                       report->nodes * 1000 / (ms > 0 ? ms : 1), ms);
    print_with_moves(search->out, &info, is_completed ? whole.moves : line->moves,
                     is_completed ? whole.length : line->length);
}

static void print_lines(struct uci_search *search, const struct engine_report *report,
                        int64_t cycles_for_mates)
{
    search->printed_nodes = report->nodes;
    for (int rank = 0; rank < report->line_count; rank++) {
        print_line(search, report, rank, &cycles_for_mates);
    }
    fflush(search->out);
}

static void print_progress(void *search, const struct engine_report *report)
{
    print_lines(search, report, 0);
}

// The engine's own time stands still until `ponderhit`.
static struct engine_poll poll_search(void *context, uint32_t cycles)
{
    struct uci_search *search = context;
    search->cycles += cycles;
    uint32_t ms = elapsed_ms(search);
    if (atomic_load(&search->is_pondering)) {
        search->pondered_ms = ms;
    }
    return (struct engine_poll){ms - search->pondered_ms, atomic_load(&search->stop)};
}

static uint32_t less(uint64_t ms, uint64_t lost_ms)
{
    return ms > lost_ms ? (uint32_t)(ms - lost_ms) : 0;
}

// The increment pays for the overhead of later moves as far as it goes, and the clock for the rest.
static struct engine_time time_from_clock(const struct uci_go *go, enum colour side,
                                          uint32_t overhead)
{
    uint64_t increment = go->limits[UCI_WHITE_INCREMENT + side];
    uint32_t to_go = (uint32_t)go->limits[UCI_MOVES_TO_GO];
    uint64_t later_moves = (to_go != 0 && to_go < OVERHEAD_MOVES ? to_go : OVERHEAD_MOVES) - 1;
    uint64_t kept = overhead + later_moves * less(overhead, increment);
    return engine_time_from_clock(less(go->limits[UCI_WHITE_TIME + side], kept),
                                  less(increment, overhead), to_go);
}

static struct engine_time time_for(const struct uci_search *search)
{
    const struct uci_go *go = &search->go;
    enum colour side = position_side(&search->position.game.position);
    uint32_t overhead = search->options.values[UCI_MOVE_OVERHEAD];
    struct engine_time time = {0};
    if (go->has[UCI_WHITE_TIME + side] && !go->infinite) {
        time = time_from_clock(go, side, overhead);
    }
    if (go->has[UCI_MOVE_TIME] && !go->infinite) {
        uint32_t exact_ms = less(go->limits[UCI_MOVE_TIME], overhead + 1) + 1; // 0 is no limit
        if (time.move_ms == 0 || exact_ms < time.limit_ms) {
            time = (struct engine_time){.move_ms = exact_ms, .use_all = true};
        }
    }
    return time;
}

static chess_move think(struct uci_search *search)
{
    const struct uci_go *go = &search->go;
    const uint32_t *options = search->options.values;
    struct engine_request request = game_state_request(&search->position.game);
    request.time = time_for(search);
    request.max_depth =
        (int)(go->has[UCI_DEPTH] ? go->limits[UCI_DEPTH] : 2 * go->limits[UCI_MATE]);
    request.max_nodes = go->limits[UCI_NODES];
    request.analysis = request.time.move_ms == 0 || options[UCI_MULTI_PV] > 1;
    request.level = (enum engine_level)options[UCI_LEVEL];
    request.rating = uci_options_rating(&search->options);
    request.seed = search->seed;
    request.avoid_early_draw = search->position.from_start && !request.analysis;
    request.root_moves = go->search_moves.moves;
    request.root_move_count = go->search_moves.count;
    request.lines = search->lines;
    request.line_capacity = (int)options[UCI_MULTI_PV];
    request.poll = poll_search;
    request.progress = print_progress;
    request.context = search;

    search->printed_nodes = UINT64_MAX;
    const struct engine_report *report = engine_think(&search->engine, &request);
    if (report->best.length == 0) {
        fprintf(search->out, "info depth 0 score %s 0\n", report->best.score < 0 ? "mate" : "cp");
        return NO_MOVE;
    }
    if (report->nodes != search->printed_nodes) {
        print_lines(search, report,
                    request.time.move_ms != 0 ? MATE_LINE_CYCLES_WHEN_TIMED : MATE_LINE_CYCLES);
    }
    search->expected_reply = report->best.length > 1 ? report->best.moves[1] : NO_MOVE;
    return report->best.moves[0];
}

static bool poll_solver(void *context, uint32_t cycles)
{
    struct uci_search *search = context;
    struct engine_poll answer = poll_search(search, cycles);
    uint32_t limit_ms = time_for(search).move_ms;
    // Half of any time limit is kept for finding a move if there is no mate.
    return answer.stop || (limit_ms != 0 && answer.elapsed_ms >= limit_ms / 2);
}

// The solver misses no mate, where the search prunes. NO_MOVE if it finds none.
static chess_move solve_mate(struct uci_search *search)
{
    struct mate_request request = {
        .depth = (int)search->go.limits[UCI_MATE],
        .memory = allocate_zeroed(1, MATE_TABLE_BYTES),
        .memory_size = MATE_TABLE_BYTES,
        .poll = poll_solver,
        .context = search,
    };
    struct mate_result result;
    mate_solve(&search->solver, &search->position.game.position, &request, &result);
    free(request.memory);
    if (result.outcome != MATE_FOUND) {
        return NO_MOVE;
    }
    struct text_buffer info = {0};
    text_append_format(&info, "info depth %d score mate %d time %" PRIu32, result.length,
                       result.moves, elapsed_ms(search));
    print_with_moves(search->out, &info, result.line, result.length);
    return result.line[0];
}

// A move that needs no search, or NO_MOVE.
static chess_move known_move(struct uci_search *search)
{
    const struct position *position = &search->position.game.position;
    const uint32_t *options = search->options.values;
    const struct uci_go *go = &search->go;
    if (go->search_moves.count > 0) {
        return NO_MOVE;
    }
    if (go->has[UCI_MATE]) {
        bool suits_solver = go->limits[UCI_MATE] <= MATE_DEPTH_MAX && !go->has[UCI_NODES];
        return suits_solver ? solve_mate(search) : NO_MOVE;
    }
    if (options[UCI_OWN_BOOK] == 0 || go->infinite ||
        !engine_plays_from_book((enum engine_level)options[UCI_LEVEL],
                                uci_options_rating(&search->options), position)) {
        return NO_MOVE;
    }
    return book_choose(position,
                       ((search->seed ^ (uint32_t)position->key) * HASH_MULTIPLIER) >> 16);
}

static uint64_t count_leaves(struct uci_search *search, const struct position *position, int depth,
                             bool prints)
{
    if (depth == 0 || (depth <= PERFT_UNBROKEN_DEPTH && !prints)) {
        return rules_perft(position, depth);
    }
    struct move_list list;
    rules_legal_moves(position, &list);
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        struct position next = *position;
        position_play(&next, list.moves[i]);
        uint64_t count = count_leaves(search, &next, depth - 1, false);
        if (atomic_load(&search->stop)) {
            return UINT64_MAX;
        }
        if (prints) {
            char text[NOTATION_MOVE_SIZE];
            notation_write_move(list.moves[i], text);
            fprintf(search->out, "%s: %" PRIu64 "\n", text, count);
        }
        total += count;
    }
    return total;
}

static void perft(struct uci_search *search)
{
    uint64_t total = count_leaves(search, &search->position.game.position,
                                  (int)search->go.limits[UCI_PERFT], true);
    if (total == UINT64_MAX) {
        fputs("info string perft stopped\n", search->out);
    } else {
        fprintf(search->out, "\nNodes searched: %" PRIu64 "\n", total);
    }
}

static void print_best_move(const struct uci_search *search, chess_move move)
{
    char text[NOTATION_MOVE_SIZE];
    char reply[NOTATION_MOVE_SIZE];
    notation_write_move(move, text);
    notation_write_move(search->expected_reply, reply);
    if (search->options.values[UCI_PONDER] != 0 && search->expected_reply != NO_MOVE) {
        fprintf(search->out, "bestmove %s ponder %s\n", text, reply);
    } else {
        fprintf(search->out, "bestmove %s\n", text);
    }
}

static void find_move(struct uci_search *search)
{
    chess_move move = known_move(search);
    if (move == NO_MOVE) {
        move = think(search);
    }
    fflush(search->out);
    while ((search->go.infinite || atomic_load(&search->is_pondering)) &&
           !atomic_load(&search->stop)) {
        SDL_Delay(STOP_POLL_MS);
    }
    if (!atomic_load(&search->is_pondering)) {
        print_best_move(search, move);
    }
}

void uci_search_run(struct uci_search *search)
{
    search->cycles = 0;
    search->pondered_ms = 0;
    search->expected_reply = NO_MOVE;
    search->start = host_clock_now();
    if (search->go.has[UCI_PERFT]) {
        perft(search);
    } else {
        find_move(search);
    }
    fflush(search->out);
}
