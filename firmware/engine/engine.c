// Setting the engine and each search up.

#include "engine.h"

#include "level.h"
#include "level_1k.h"
#include "rating.h"
#include "search_clock.h"
#include "search_evaluation.h"
#include "search_frame.h"
#include "search_root.h"

#define EARLY_DRAW_MOVES 30
#define EARLY_DRAW_SCORE (-30)

#define RATING_PER_BOOK_MOVE 200

_Static_assert(sizeof(void *) > 4 || sizeof(struct engine) <= 32 * 1024,
               "the engine's share of the core-coupled RAM");

void engine_init(struct engine *engine, struct engine_memory *memory)
{
    engine->caches = &memory->caches;
    engine_use_hash(engine, memory->hash, sizeof(memory->hash));
}

void engine_use_hash(struct engine *engine, void *room, size_t bytes)
{
    engine->table.buckets = room;
    engine->table.count = (uint32_t)(bytes / sizeof(struct transposition_bucket));
    engine_new_game(engine);
}

void engine_new_game(struct engine *engine)
{
    transposition_clear(&engine->table);
    __builtin_memset(engine->caches, 0, sizeof(*engine->caches));
    __builtin_memset(&engine->history, 0, sizeof(engine->history));
    engine->player = (struct rated_player){0};
}

bool engine_plays_from_book(enum engine_level level, int rating, const struct position *position)
{
    if (rating != 0) {
        return position->move_number * RATING_PER_BOOK_MOVE < rating;
    }
    return level != ENGINE_LEVEL_1K;
}

static void set_up_frames(struct engine *engine)
{
    struct search_frame *root = search_root_frame(engine);
    for (int ply = -2; ply <= SEARCH_MAX_PLY; ply++) {
        struct search_frame *frame = &root[ply];
        frame->follow_ups = engine->history.follow_ups;
        frame->eval = SCORE_NONE;
        frame->move = NO_MOVE;
        frame->killer = NO_MOVE;
        frame->excluded = NO_MOVE;
        frame->is_menacing = false;
        frame->ply = (uint8_t)ply;
    }
    root->position = *engine->request->position;
    root->free_moves = engine->move_stack;
    root->double_extensions = 0;
    threats_find(&root->threats, &root->position, colour_other(position_side(&root->position)),
                 engine->work);
}

static void set_up_keys(struct engine *engine)
{
    const struct engine_request *request = engine->request;
    size_t count = (size_t)int_min(request->position->halfmove_clock, SEARCH_EARLIER_KEYS);
    if (count > request->earlier_count) {
        count = request->earlier_count;
    }
    engine->keys[SEARCH_EARLIER_KEYS] = (uint32_t)request->position->key;
    for (size_t back = 1; back <= count; back++) {
        engine->keys[SEARCH_EARLIER_KEYS - back] =
            (uint32_t)request->earlier_keys[request->earlier_count - back];
    }
    search_root_frame(engine)->reversible_plies = (uint8_t)count;
}

static bool is_requested(const struct engine_request *request, chess_move move)
{
    for (int i = 0; i < request->root_move_count; i++) {
        if (request->root_moves[i] == move) {
            return true;
        }
    }
    return request->root_move_count == 0;
}

static void set_up_moves(struct engine *engine)
{
    struct move_list *list = &engine->root.moves;
    rules_legal_moves(engine->request->position, list);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (is_requested(engine->request, list->moves[i])) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept;
}

static void set_up(struct engine *engine, const struct engine_request *request)
{
    const struct position *position = request->position;
    struct search_root *root = &engine->root;
    // First, since it may lie in the report.
    root->previous = request->previous != NULL ? *request->previous : (struct engine_line){0};
    engine->request = request;
    engine->report = (struct engine_report){0};
    __builtin_memset(engine->work, 0, sizeof(engine->work));
    engine->nodes_until_check = 0;
    // No player may draw on what a stronger one has found, or on what a weaker one has missed.
    if (request->rating != engine->player.rating) {
        engine_new_game(engine);
    }
    transposition_new_search(&engine->table);
    set_up_frames(engine);
    set_up_keys(engine);
    set_up_moves(engine);
    rating_set_up(engine);
    int noise = request->rating != 0 ? engine->player.noise : level_noise_amplitude(request->level);
    engine->noise = eval_is_middlegame(position) ? noise : 0;

    bool is_early = request->avoid_early_draw && position->move_number < EARLY_DRAW_MOVES;
    root->repetition_score = is_early ? EARLY_DRAW_SCORE : 0;
    root->best_has_dropped = false;
    root->static_score = search_evaluate_plainly(engine, search_root_frame(engine));
    if (!position_in_check(position)) {
        search_root_frame(engine)->eval = (int16_t)root->static_score;
    }
}

const struct engine_report *engine_think(struct engine *engine,
                                         const struct engine_request *request)
{
    struct engine_report *report = &engine->report;
    set_up(engine, request);
    if (engine->root.moves.count == 0) {
        report->best.score = rules_is_checkmate(request->position) ? -SCORE_MATE : 0;
        search_stop(engine, ENGINE_NO_MOVE);
    } else {
        report->best.score = (int16_t)engine->root.static_score;
        report->best.length = 1;
        if (request->level == ENGINE_LEVEL_1K && request->rating == 0) {
            report->best.moves[0] = level_1k_choose(engine);
            search_stop(engine, ENGINE_LIMIT);
        } else {
            search_deepen(engine);
        }
    }
    if (request->line_capacity <= 0) {
        report->line_count = 0;
    } else if (report->line_count == 0 && report->best.length > 0) {
        request->lines[report->line_count++] = report->best;
    }
    search_poll(engine);
    return report;
}
