#include "analyst.h"

#include "allocation.h"
#include "engine.h"

#include <stdlib.h>
#include <string.h>

#define HASH_BYTES (8 << 20)

// The position, an enquiry, and each what-if as it is added to the others.
#define MEMORIES (2 + ANALYSIS_TRY_LIMIT)

_Static_assert(ANALYSIS_LINE_LIMIT >= ENGINE_LINE_MAX, "a variation holds the engine's line");
_Static_assert(ANALYSIS_DEPTH_LIMIT >= ENGINE_MAX_DEPTH, "a ranking holds every depth");

struct search {
    struct game_state game_state;
    chess_move only;
    struct effort effort;
    struct ranking ranking;
};

struct analyst {
    struct engine engine;
    struct engine_memory memory;
    void *hash;
    bool (*is_cancelled)(void *context);
    void *context;

    struct search search; // the one that is running
    struct engine_line lines[ANALYSIS_HINT_LIMIT];
    bool was_cancelled;

    struct search finished[MEMORIES]; // a ring
    size_t finished_count;
};

struct analyst *analyst_create(bool (*is_cancelled)(void *context), void *context)
{
    struct analyst *analyst = allocate_zeroed(1, sizeof *analyst);
    analyst->hash = allocate_zeroed(1, HASH_BYTES);
    analyst->is_cancelled = is_cancelled;
    analyst->context = context;
    engine_init(&analyst->engine, &analyst->memory);
    return analyst;
}

void analyst_destroy(struct analyst *analyst)
{
    free(analyst->hash);
    free(analyst);
}

static struct verdict verdict_of_score(int score, enum colour side)
{
    return (struct verdict){
        .is_mate = score_is_mate(score),
        .centipawns = side == WHITE ? score : -score,
        .mate_in = score_is_mate(score) ? abs(score_mate_moves(score)) : 0,
    };
}

static void note_lines(struct analyst *analyst, const struct engine_report *report)
{
    struct ranking *ranking = &analyst->search.ranking;
    enum colour side = position_side(&analyst->search.game_state.position);
    ranking->best.count = (size_t)report->line_count;
    for (size_t i = 0; i < ranking->best.count; i++) {
        const struct engine_line *line = &analyst->lines[i];
        struct rated_move *rated = &ranking->best.moves[i];
        *rated = (struct rated_move){.move = line->moves[0],
                                     .verdict = verdict_of_score(line->score, side),
                                     .line.length = line->length};
        memcpy(rated->line.moves, line->moves, line->length * sizeof(chess_move));
    }
    ranking->depth = report->completed_depth;
    ranking->by_depth[ranking->depth] = ranking->best.moves[0].verdict;
}

// Lines of an unfinished depth cannot be compared with one another.
static void on_progress(void *context, const struct engine_report *report)
{
    struct analyst *analyst = context;
    if (report->completed_depth > analyst->search.ranking.depth) {
        note_lines(analyst, report);
    }
}

static struct engine_poll on_poll(void *context, uint32_t cycles)
{
    (void)cycles;
    struct analyst *analyst = context;
    if (analyst->is_cancelled != NULL && analyst->is_cancelled(analyst->context)) {
        analyst->was_cancelled = true;
    }
    return (struct engine_poll){.stop = analyst->was_cancelled};
}

// To the engine any return to an earlier position is a draw. That suits its own play, but a player
// who repeats a position once has given nothing away.
static void keep_repeated_keys(const struct game_state *game_state, uint64_t *keys)
{
    const uint64_t *earlier = game_state->earlier_keys;
    for (size_t i = 0; i < game_state->earlier_count; i++) {
        keys[i] = 0;
        for (size_t other = 0; other < game_state->earlier_count; other++) {
            if (other != i && earlier[other] == earlier[i]) {
                keys[i] = earlier[i];
            }
        }
    }
}

static bool run_search(struct analyst *analyst, int line_count)
{
    const struct search *search = &analyst->search;
    uint64_t earlier_keys[GAME_STATE_HISTORY_LIMIT];
    keep_repeated_keys(&search->game_state, earlier_keys);
    struct engine_request request = {
        .position = &search->game_state.position,
        .earlier_keys = earlier_keys,
        .earlier_count = search->game_state.earlier_count,
        .max_depth = (int)search->effort.depth,
        .max_nodes = search->effort.nodes,
        .analysis = true,
        .root_moves = &search->only,
        .root_move_count = search->only != NO_MOVE ? 1 : 0,
        .lines = analyst->lines,
        .line_capacity = line_count,
        .poll = on_poll,
        .progress = on_progress,
        .context = analyst,
    };
    analyst->was_cancelled = false;
    analyst->search.ranking.nodes = engine_think(&analyst->engine, &request)->nodes;
    // In a wild position the nodes may not last for one ply, and less than that says nothing.
    if (search->ranking.depth == 0 && !analyst->was_cancelled) {
        request.max_depth = 1;
        request.max_nodes = 0;
        engine_think(&analyst->engine, &request);
    }
    return !analyst->was_cancelled;
}

static const struct search *recall(const struct analyst *analyst)
{
    const struct search *wanted = &analyst->search;
    for (size_t i = 0; i < MEMORIES && i < analyst->finished_count; i++) {
        const struct search *old = &analyst->finished[i];
        if (old->only == wanted->only && old->effort.depth == wanted->effort.depth &&
            old->effort.nodes == wanted->effort.nodes &&
            game_state_equals(&old->game_state, &wanted->game_state)) {
            return old;
        }
    }
    return NULL;
}

void analyst_forget(struct analyst *analyst)
{
    engine_use_hash(&analyst->engine, analyst->hash, HASH_BYTES);
}

static void prepare(struct analyst *analyst, const struct game_state *game_state, chess_move only,
                    struct effort effort)
{
    analyst->search = (struct search){
        .game_state = *game_state,
        .only = only,
        .effort.depth = effort.depth != 0 ? effort.depth : ANALYSIS_DEFAULT_DEPTH,
        .effort.nodes = effort.nodes != 0 ? effort.nodes : ANALYSIS_DEFAULT_NODES,
    };
}

bool analyst_follow(struct analyst *analyst, const struct game_state *game_state, chess_move only,
                    struct effort effort, struct ranking *ranking)
{
    prepare(analyst, game_state, only, effort);
    bool finished = run_search(analyst, 1);
    *ranking = analyst->search.ranking;
    return finished;
}

bool analyst_rank(struct analyst *analyst, const struct game_state *game_state, chess_move only,
                  struct effort effort, struct ranking *ranking)
{
    prepare(analyst, game_state, only, effort);
    const struct search *search = recall(analyst);
    if (search == NULL) {
        analyst_forget(analyst);
        if (!run_search(analyst, ANALYSIS_HINT_LIMIT)) {
            return false;
        }
        search = &analyst->search;
        analyst->finished[analyst->finished_count++ % MEMORIES] = *search;
    }
    *ranking = search->ranking;
    return true;
}
