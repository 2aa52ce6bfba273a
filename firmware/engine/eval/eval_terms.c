#include "eval_terms.h"

#include "eval_tally.h"

#define TERM_OF_TABLE(name, rows, columns, term) {WEIGHT_##name##_LAST, ENGINE_TERM_##term},

static const struct {
    uint16_t last_weight;
    uint8_t term;
} tables[] = {EVAL_WEIGHT_TABLES(TERM_OF_TABLE)};

const char *engine_term_name(enum engine_term term)
{
    static const char *const names[ENGINE_TERM_COUNT] = {
        "material", "placement",   "mobility", "pawns",   "passed pawns",
        "threats",  "king safety", "tempo",    "endgame",
    };
    return names[term];
}

static void add_terms_of(enum colour us, const struct eval_trace *trace,
                         struct engine_evaluation *evaluation)
{
    int32_t pairs[ENGINE_TERM_COUNT] = {0};
    int32_t danger = 0;
    int table = 0;
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        table += weight > tables[table].last_weight;
        int32_t *sum = eval_weight_is_danger(weight) ? &danger : &pairs[tables[table].term];
        *sum += eval_weights[weight] * trace->counts[weight][us];
    }
    for (int term = 0; term < ENGINE_TERM_COUNT; term++) {
        evaluation->terms[term][us] += eval_blend(pairs[term], trace->phase);
    }
    // What we threaten is their king's lack of safety.
    evaluation->terms[ENGINE_TERM_KING_SAFETY][colour_other(us)] -=
        eval_blend(eval_danger_worth(danger), trace->phase);
}

void engine_evaluate(const struct position *position, struct engine_evaluation *evaluation)
{
    struct eval_trace trace;
    int score = eval_trace_position(position, &trace);
    *evaluation = (struct engine_evaluation){.total = position->side == WHITE ? score : -score};
    add_terms_of(WHITE, &trace, evaluation);
    add_terms_of(BLACK, &trace, evaluation);
    evaluation->terms[ENGINE_TERM_PLACEMENT][trace.network >= 0 ? WHITE : BLACK] +=
        int_abs(trace.network);

    int sum = 0;
    for (int term = 0; term < ENGINE_TERM_COUNT; term++) {
        sum += evaluation->terms[term][WHITE] - evaluation->terms[term][BLACK];
    }
    // The rest goes to the side that is ahead. Outside special endings it is only rounding.
    bool is_special = trace.is_known_ending || trace.scale != EVAL_SCALE_FULL;
    int *rest = evaluation->terms[is_special ? ENGINE_TERM_ENDGAME : ENGINE_TERM_PLACEMENT];
    if (sum >= 0) {
        rest[WHITE] += evaluation->total - sum;
    } else {
        rest[BLACK] -= evaluation->total - sum;
    }
}
