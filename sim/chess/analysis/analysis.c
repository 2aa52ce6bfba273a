#include "analysis.h"

#include "analyst.h"
#include "engine.h"
#include "enquiry.h"
#include "reasons.h"
#include "verdict.h"

#define RANGE_DEPTHS 4
#define REPLY_MARGIN 100 // a pawn

_Static_assert(ANALYSIS_TERM_LIMIT >= ENGINE_TERM_COUNT, "the state holds every term");

// State, hints and enquiry all stand on this one search, so they never contradict each other.
static bool rank_with_reasons(struct analyst *analyst, const struct game_state *game_state,
                              struct effort effort, struct ranking *ranking)
{
    if (!analyst_rank(analyst, game_state, NO_MOVE, effort, ranking)) {
        return false;
    }
    struct rated_move *moves = ranking->best.moves;
    for (size_t i = 0; i < ranking->best.count; i++) {
        reasons_find(game_state, moves[0].verdict, &moves[i]);
    }
    return true;
}

static void fill_terms(const struct position *position, struct analysis_state *state)
{
    struct engine_evaluation evaluation;
    engine_evaluate(position, &evaluation);
    state->total.name = "total";
    state->term_count = ENGINE_TERM_COUNT;
    for (enum engine_term term = 0; term < ENGINE_TERM_COUNT; term++) {
        state->terms[term].name = engine_term_name(term);
        for (enum colour side = WHITE; side <= BLACK; side++) {
            state->terms[term].value[side] = evaluation.terms[term][side];
            state->total.value[side] += evaluation.terms[term][side];
        }
    }
}

static void fill_state(const struct ranking *ranking, struct analysis_state *state)
{
    state->verdict = ranking->best.moves[0].verdict;
    state->best_line = ranking->best.moves[0].line;
    state->lowest = state->verdict;
    state->highest = state->verdict;
    state->first_depth = ranking->depth > RANGE_DEPTHS ? ranking->depth - RANGE_DEPTHS + 1 : 1;
    for (int depth = state->first_depth; depth < ranking->depth; depth++) {
        struct verdict verdict = ranking->by_depth[depth];
        if (verdict_worth(verdict, WHITE) < verdict_worth(state->lowest, WHITE)) {
            state->lowest = verdict;
        }
        if (verdict_worth(verdict, WHITE) > verdict_worth(state->highest, WHITE)) {
            state->highest = verdict;
        }
    }
}

// A move that is not among the best gets a search of its own, to the same depth.
static bool rate_move(struct analyst *analyst, const struct analysis_request *request,
                      const struct ranking *ranking, struct rated_move *rated)
{
    for (size_t i = 0; i < ranking->best.count; i++) {
        if (request->enquired == NO_MOVE || request->enquired == ranking->best.moves[i].move) {
            *rated = ranking->best.moves[i];
            return true;
        }
    }
    struct effort effort = {(uint32_t)ranking->depth, request->effort.nodes};
    struct ranking alone;
    if (!analyst_rank(analyst, &request->game_state, request->enquired, effort, &alone)) {
        return false;
    }
    *rated = alone.best.moves[0];
    return true;
}

static bool enquire(struct analyst *analyst, const struct analysis_request *request,
                    const struct ranking *ranking, struct enquiry *enquiry)
{
    enquiry->best = ranking->best.moves[0];
    if (!rate_move(analyst, request, ranking, &enquiry->asked)) {
        return false;
    }
    enquiry_conclude(&request->game_state, enquiry);
    return true;
}

static bool search_game_state(struct analyst *analyst, const struct analysis_request *request,
                              struct analysis *result)
{
    struct ranking ranking;
    if (!rank_with_reasons(analyst, &request->game_state, request->effort, &ranking)) {
        return false;
    }
    result->depth = ranking.depth;
    if (request->function == ANALYSIS_ENQUIRE) {
        return enquire(analyst, request, &ranking, &result->enquiry);
    }
    if (request->function == ANALYSIS_HINTS) {
        result->hints = ranking.best;
    } else {
        fill_state(&ranking, &result->state);
        fill_terms(&result->position, &result->state);
    }
    return true;
}

static void fill_replies(const struct hints *best, char letter, struct what_if *what_if)
{
    enum colour side = position_side(&what_if->after);
    int bar = verdict_worth(best->moves[0].verdict, side) - REPLY_MARGIN;
    what_if->verdict = best->moves[0].verdict;
    for (size_t i = 0; i < best->count && i < ANALYSIS_REPLY_LIMIT; i++) {
        if (verdict_worth(best->moves[i].verdict, side) >= bar) {
            what_if->replies[what_if->reply_count++] =
                (struct what_if_reply){{letter, (char)('1' + i)}, best->moves[i]};
        }
    }
}

static bool try_moves(struct analyst *analyst, const struct analysis_request *request,
                      struct analysis *result)
{
    struct game_state game_state = request->game_state;
    for (size_t i = 0; i < request->try_count; i++) {
        struct what_if *what_if = &result->what_ifs[result->what_if_count++];
        what_if->label[0] = (char)('A' + i);
        what_if->tried = request->tries[i];
        if (!what_if->tried.continues) {
            game_state = request->game_state;
        }
        what_if->before = game_state.position;
        game_state_play(&game_state, what_if->tried.move);
        what_if->after = game_state.position;
        what_if->ending = game_state_ending(&game_state);
        struct ranking ranking;
        if (what_if->ending != ENDING_NONE) {
            what_if->verdict = verdict_of_ending(&what_if->after, what_if->ending);
        } else if (rank_with_reasons(analyst, &game_state, request->effort, &ranking)) {
            fill_replies(&ranking.best, (char)('a' + i), what_if);
        } else {
            return false;
        }
    }
    return true;
}

bool analysis_run(struct analyst *analyst, const struct analysis_request *request,
                  struct analysis *result)
{
    *result = (struct analysis){
        .function = request->function,
        .position = request->game_state.position,
        .ending = game_state_ending(&request->game_state),
    };
    if (request->function == ANALYSIS_TERRITORY) {
        territory_survey(&result->position, &result->territory);
        return true;
    }
    if (request->function == ANALYSIS_WHAT_IF) {
        return try_moves(analyst, request, result);
    }
    if (result->ending != ENDING_NONE) {
        result->state.verdict = verdict_of_ending(&result->position, result->ending);
        return true;
    }
    return search_game_state(analyst, request, result);
}
