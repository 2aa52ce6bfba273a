// The pieces, their threats, the kings' safety and the passed pawns; and the sum of it all.

#include "eval.h"

#include "eval_tally.h"
#include "work_events.h"

#define FIRST_ADVANCED_RANK 3
#define LEAST_MIDDLEGAME_PHASE 9

// What one side attacks, gathered while its pieces are evaluated.
struct reach {
    bitboard by[PIECE_TYPE_COUNT];
    bitboard all; // leaves out the king
    int32_t danger;
};

struct evaluation {
    struct reach reach[COLOUR_COUNT];
    int phase;
    uint32_t pieces;
};

static const int16_t mobility_tables[PIECE_TYPE_COUNT] = {
    [KNIGHT] = WEIGHT_KNIGHT_MOBILITY,
    [BISHOP] = WEIGHT_BISHOP_MOBILITY,
    [ROOK] = WEIGHT_ROOK_MOBILITY,
    [QUEEN] = WEIGHT_QUEEN_MOBILITY,
};

static const uint8_t phases[PIECE_TYPE_COUNT] = {
    [KNIGHT] = 1, [BISHOP] = 1, [ROOK] = 2, [QUEEN] = 4};

// The squares around the king, as if it stood one step in from any edge.
ALWAYS_INLINE bitboard king_zone(int king)
{
    static const uint8_t inner[8] = {1, 1, 2, 3, 4, 5, 6, 6};
    int centre = square_make(inner[square_file(king)], inner[square_rank(king)]);
    return attacks_of_king(centre) | bitboard_of(centre);
}

ALWAYS_INLINE int32_t piece_and_pawns(const struct position *position, struct eval_trace *trace,
                                      enum colour us, enum piece_type type, int square)
{
    bitboard own_pawns = position_pieces(position, us, PAWN);
    if (type == BISHOP) {
        bitboard colour = square_is_dark(square) ? BITBOARD_DARK : ~BITBOARD_DARK;
        return earn_times(trace, us, WEIGHT_PAWN_ON_BISHOP_COLOUR,
                          bitboard_count(own_pawns & colour));
    }
    bitboard file = chess_tables.squares[square].file;
    if (type == ROOK && (file & own_pawns) == 0) {
        bool open = (file & position->by_type[PAWN]) == 0;
        return earn(trace, us, open ? WEIGHT_ROOK_ON_OPEN_FILE : WEIGHT_ROOK_ON_HALF_OPEN_FILE);
    }
    return 0;
}

// What is the same for all of one side's pieces.
struct surroundings {
    bitboard useful_squares;
    bitboard enemy_king_zone;
    int orientation;
};

ALWAYS_INLINE int32_t pieces_of_type(const struct position *position, struct eval_trace *trace,
                                     struct evaluation *evaluation, enum colour us,
                                     enum piece_type type, const struct surroundings *around)
{
    struct reach *reach = &evaluation->reach[us];
    int squares = WEIGHT_PAWN_SQUARE + (int)(type - PAWN) * SQUARE_COUNT;
    int32_t pair = 0;
    reach->by[type] = 0;
    for (bitboard rest = position_pieces(position, us, type); rest != 0;) {
        int square = bitboard_pop(&rest);
        bitboard attacks = attacks_of(type, square, position_occupied(position));
        reach->by[type] |= attacks;
        if ((attacks & around->enemy_king_zone) != 0) {
            reach->danger += earn(trace, us, WEIGHT_DANGER_ATTACKER + (int)(type - KNIGHT));
        }
        int mobility = bitboard_count(attacks & around->useful_squares);
        pair += earn(trace, us, mobility_tables[type] + mobility);
        pair += earn(trace, us, WEIGHT_MATERIAL + (int)(type - PAWN));
        pair += earn(trace, us, squares + (square ^ around->orientation));
        pair += piece_and_pawns(position, trace, us, type, square);
        evaluation->phase += phases[type];
        evaluation->pieces++;
    }
    return pair;
}

ALWAYS_INLINE int32_t minor_pieces(const struct position *position, struct eval_trace *trace,
                                   const struct evaluation *evaluation, enum colour us)
{
    enum colour them = colour_other(us);
    bitboard bishops = position_pieces(position, us, BISHOP);
    bitboard minors = position_pieces(position, us, KNIGHT) | bishops;
    if (minors == 0) {
        return 0;
    }
    int32_t pair = earn_if(trace, us, WEIGHT_BISHOP_PAIR, bitboard_has_several(bishops));
    pair += earn_each(trace, us, WEIGHT_MINOR_BEHIND_PAWN,
                      minors & bitboard_forward(them, position->by_type[PAWN]));
    bitboard far_ranks = BITBOARD_RANK(3) | BITBOARD_RANK(4) | BITBOARD_RANK(us == WHITE ? 5 : 2);
    bitboard outposts = minors & far_ranks & evaluation->reach[us].by[PAWN];
    if (outposts != 0) {
        outposts &= ~eval_fill_forward(them, evaluation->reach[them].by[PAWN]);
        pair += earn_each(trace, us, WEIGHT_KNIGHT_OUTPOST, outposts & ~bishops);
        pair += earn_each(trace, us, WEIGHT_BISHOP_OUTPOST, outposts & bishops);
    }
    return pair;
}

// Needs both sides' pawn attacks, and fills in the rest of this side's reach.
ALWAYS_INLINE int32_t pieces(const struct position *position, struct eval_trace *trace,
                             struct evaluation *evaluation, enum colour us)
{
    enum colour them = colour_other(us);
    struct reach *reach = &evaluation->reach[us];
    struct surroundings around = {
        .useful_squares = ~(position_pieces(position, us, PAWN) | evaluation->reach[them].by[PAWN]),
        .enemy_king_zone = king_zone(position->king[them]),
        .orientation = eval_orientation(position, us),
    };
    reach->danger = earn(trace, us, WEIGHT_DANGER_BASE);
    int32_t pair = earn(trace, us, WEIGHT_KING_SQUARE + (position->king[us] ^ around.orientation));
    pair += pieces_of_type(position, trace, evaluation, us, KNIGHT, &around);
    pair += pieces_of_type(position, trace, evaluation, us, BISHOP, &around);
    pair += pieces_of_type(position, trace, evaluation, us, ROOK, &around);
    pair += pieces_of_type(position, trace, evaluation, us, QUEEN, &around);
    reach->by[KING] = attacks_of_king(position->king[us]);
    reach->all = reach->by[PAWN] | reach->by[KNIGHT] | reach->by[BISHOP] | reach->by[ROOK] |
                 reach->by[QUEEN];
    pair += earn_if(trace, us, WEIGHT_KING_NEXT_TO_PAWN,
                    (reach->by[KING] & position_pieces(position, them, PAWN)) != 0);
    return pair + minor_pieces(position, trace, evaluation, us);
}

ALWAYS_INLINE int32_t attacks_on_pieces(const struct position *position, struct eval_trace *trace,
                                        const struct evaluation *evaluation, enum colour us)
{
    const struct reach *ours = &evaluation->reach[us];
    const struct reach *theirs = &evaluation->reach[colour_other(us)];
    const bitboard *types = position->by_type;
    bitboard enemies = position->by_colour[colour_other(us)] & ~types[KING];
    bitboard officers = enemies & ~types[PAWN];
    bitboard majors = types[ROOK] | types[QUEEN];
    int turn = position->side == us;

    bitboard attacked = enemies & (ours->all | ours->by[KING]);
    bitboard loose = attacked & ~(theirs->all | theirs->by[KING]);
    bitboard steps = bitboard_forward(us, position_pieces(position, us, PAWN)) &
                     ~(position_occupied(position) | theirs->by[PAWN]);
    int32_t pair = earn_each(trace, us, WEIGHT_THREAT_TO_LOOSE_PAWN + turn, loose & types[PAWN]) +
                   earn_each(trace, us, WEIGHT_THREAT_BY_PAWN_STEP + turn,
                             attacks_of_pawns(us, steps) & officers);
    if ((attacked & officers) == 0) {
        return pair;
    }
    bitboard by_minors = (ours->by[KNIGHT] | ours->by[BISHOP]) & officers;
    return pair + earn_each(trace, us, WEIGHT_THREAT_BY_PAWN + turn, ours->by[PAWN] & officers) +
           earn_each(trace, us, WEIGHT_THREAT_TO_MINOR + turn, by_minors & ~majors) +
           earn_each(trace, us, WEIGHT_THREAT_TO_MAJOR + turn,
                     (by_minors & majors) | (ours->by[ROOK] & officers & types[QUEEN])) +
           earn_each(trace, us, WEIGHT_THREAT_TO_LOOSE_PIECE + turn, loose & officers);
}

ALWAYS_INLINE int32_t danger_with_queen(const struct position *position, struct eval_trace *trace,
                                        const struct evaluation *evaluation, enum colour us)
{
    const struct reach *ours = &evaluation->reach[us];
    const struct reach *theirs = &evaluation->reach[colour_other(us)];
    int king = position->king[colour_other(us)];
    bitboard diagonal = attacks_of_bishop(king, position_occupied(position));
    bitboard straight = attacks_of_rook(king, position_occupied(position));
    bitboard open = diagonal | straight;

    // Next to the king, a square is safe for the queen only if another piece covers it.
    bitboard helpers = ours->by[PAWN] | ours->by[KNIGHT] | ours->by[BISHOP] | ours->by[ROOK];
    bitboard unguarded = ~(position->by_colour[us] | theirs->all);
    bitboard safe = unguarded & (~theirs->by[KING] | (helpers & ours->by[QUEEN]));
    bitboard attacked = theirs->by[KING] & ours->all;

    int check = WEIGHT_DANGER_SAFE_CHECK - KNIGHT;
    return earn_if(trace, us, check + KNIGHT,
                   (attacks_of_knight(king) & ours->by[KNIGHT] & safe) != 0) +
           earn_if(trace, us, check + BISHOP, (diagonal & ours->by[BISHOP] & safe) != 0) +
           earn_if(trace, us, check + ROOK, (straight & ours->by[ROOK] & safe) != 0) +
           earn_if(trace, us, check + QUEEN, (open & ours->by[QUEEN] & safe) != 0) +
           earn_each(trace, us, WEIGHT_DANGER_ATTACKED_SQUARE, attacked) +
           earn_each(trace, us, WEIGHT_DANGER_WEAK_SQUARE, attacked & ~theirs->all) +
           earn_times(trace, us, WEIGHT_DANGER_OPEN_SQUARE, bitboard_count(open)) +
           earn_if(trace, us, WEIGHT_DANGER_TO_MOVE, position->side == us);
}

ALWAYS_INLINE int32_t king_attack(const struct position *position, struct eval_trace *trace,
                                  const struct evaluation *evaluation, enum colour us,
                                  uint32_t *work)
{
    int32_t danger = evaluation->reach[us].danger;
    if (position_pieces(position, us, QUEEN) != 0) {
        work[WORK_EVALUATED_QUEEN]++;
        danger += danger_with_queen(position, trace, evaluation, us);
    } else {
        danger += earn(trace, us, WEIGHT_DANGER_NO_QUEEN);
    }
    return eval_danger_worth(danger);
}

// The rule of the square, when the enemy has only king and pawns.
ALWAYS_INLINE bool is_unstoppable(const struct position *position, enum colour us, int square)
{
    enum colour them = colour_other(us);
    if ((position->by_colour[them] & ~(position->by_type[PAWN] | position->by_type[KING])) != 0) {
        return false;
    }
    int goal = square_relative(us, A8 + square_file(square));
    int king_moves = eval_distance(position->king[them], goal) - (position->side == them);
    return eval_distance(square, goal) < king_moves;
}

ALWAYS_INLINE int32_t passed_pawn(const struct position *position, struct eval_trace *trace,
                                  const struct evaluation *evaluation, enum colour us, int square)
{
    enum colour them = colour_other(us);
    int rank = square_rank(square_relative(us, square));
    int next = square + square_step_forward(us);
    int32_t pair = earn_times(trace, us, WEIGHT_PASSER_OWN_KING_DISTANCE + rank,
                              eval_distance(position->king[us], next));
    pair += earn_times(trace, us, WEIGHT_PASSER_ENEMY_KING_DISTANCE + rank,
                       eval_distance(position->king[them], next));
    if (position->squares[next] != NO_PIECE) {
        return pair + earn(trace, us, WEIGHT_PASSER_BLOCKED + rank);
    }
    const struct reach *theirs = &evaluation->reach[them];
    bitboard barred = theirs->all | theirs->by[KING] | position->by_colour[them];
    if (!bitboard_has(barred, next)) {
        bool is_free = (eval_fill_forward(us, bitboard_of(next)) & barred) == 0;
        pair +=
            earn(trace, us, (is_free ? WEIGHT_PASSER_FREE_PATH : WEIGHT_PASSER_SAFE_STEP) + rank);
        pair += earn_if(trace, us, WEIGHT_PASSER_UNSTOPPABLE,
                        is_free && is_unstoppable(position, us, square));
    }
    return pair;
}

// What needs the reach of both sides.
ALWAYS_INLINE int32_t interplay(const struct position *position, struct eval_trace *trace,
                                const struct evaluation *evaluation, enum colour us,
                                bitboard passers, uint32_t *work)
{
    int32_t pair = attacks_on_pieces(position, trace, evaluation, us) +
                   king_attack(position, trace, evaluation, us, work) +
                   earn_if(trace, us, WEIGHT_TEMPO, position->side == us);
    bitboard advanced = us == WHITE ? ~(bitboard)0 << (8 * FIRST_ADVANCED_RANK)
                                    : ~(bitboard)0 >> (8 * FIRST_ADVANCED_RANK);
    for (passers &= position_pieces(position, us, PAWN) & advanced; passers != 0;) {
        work[WORK_EVALUATED_PASSER]++;
        pair += passed_pawn(position, trace, evaluation, us, bitboard_pop(&passers));
    }
    return pair;
}

ALWAYS_INLINE void threats_from_reach(struct threats *threats, const struct reach *reach)
{
    threats->by_minor = reach->by[PAWN] | reach->by[KNIGHT] | reach->by[BISHOP];
    threats->by_rook = threats->by_minor | reach->by[ROOK];
    threats->all = reach->all | reach->by[KING];
}

ALWAYS_INLINE int sum_for_white(const struct position *position, struct eval_trace *trace,
                                const struct pawn_entry *pawns, const struct network_sums *sums,
                                struct threats *threats, uint32_t *work)
{
    struct evaluation evaluation;
    evaluation.phase = 0;
    evaluation.pieces = 0;
    evaluation.reach[WHITE].by[PAWN] =
        attacks_of_pawns(WHITE, position_pieces(position, WHITE, PAWN));
    evaluation.reach[BLACK].by[PAWN] =
        attacks_of_pawns(BLACK, position_pieces(position, BLACK, PAWN));

    int32_t pair = pawns->pair + pieces(position, trace, &evaluation, WHITE);
    pair -= pieces(position, trace, &evaluation, BLACK);
    pair += interplay(position, trace, &evaluation, WHITE, pawns->passers, work);
    pair -= interplay(position, trace, &evaluation, BLACK, pawns->passers, work);
    work[WORK_EVALUATED_PIECE] += evaluation.pieces;
    threats_from_reach(threats, &evaluation.reach[colour_other(position_side(position))]);

    int phase = int_min(evaluation.phase, EVAL_PHASE_FULL);
    int network = network_output(sums, position);
    network = position->side == WHITE ? network : -network;
    int blend = eval_blend(pair, phase) + network;
    int scale = EVAL_SCALE_FULL;
    if (phase <= EVAL_PHASE_FULL / 2) {
        scale = eval_scale(position, blend > 0 ? WHITE : BLACK);
    }
    if (trace != NULL) {
        trace->network = network;
        trace->phase = phase;
        trace->scale = scale;
    }
    return blend * scale / EVAL_SCALE_FULL;
}

ALWAYS_INLINE const struct pawn_entry *cached_pawns(const struct position *position,
                                                    struct pawn_cache *cache, uint32_t *work)
{
    int files =
        eval_shelter_file(position->king[WHITE]) * 8 + eval_shelter_file(position->king[BLACK]);
    uint32_t check = (eval_pawn_hash(position) + (uint32_t)files) * HASH_MULTIPLIER;
    struct pawn_entry *entry = &cache->entries[check >> (32 - PAWN_CACHE_BITS)];
    if (entry->check != check) {
        work[WORK_EVALUATED_PAWN] += (uint32_t)bitboard_count(position->by_type[PAWN]);
        *entry = eval_pawns(position);
        entry->check = check;
    }
    return entry;
}

int eval_position(const struct position *position, const struct network_sums *sums,
                  struct pawn_cache *cache, struct threats *threats, uint32_t *work)
{
    int score = 0;
    if (!eval_has_bare_king(position) || !eval_known_ending(position, &score)) {
        work[WORK_EVALUATION]++;
        score =
            sum_for_white(position, NULL, cached_pawns(position, cache, work), sums, threats, work);
    }
    return position->side == WHITE ? score : -score;
}

int eval_trace_position(const struct position *position, struct eval_trace *trace)
{
    uint32_t work[WORK_EVENT_COUNT] = {0};
    *trace = (struct eval_trace){0};
    struct pawn_entry pawns = eval_trace_pawns(position, trace);
    struct network_sums sums;
    network_add_up(&sums, position, work);
    struct threats threats;
    int score = sum_for_white(position, trace, &pawns, &sums, &threats, work);
    trace->is_known_ending = eval_has_bare_king(position) && eval_known_ending(position, &score);
    return position->side == WHITE ? score : -score;
}

bool eval_is_middlegame(const struct position *position)
{
    int phase = 0;
    for (enum piece_type type = KNIGHT; type <= QUEEN; type++) {
        phase += phases[type] * bitboard_count(position->by_type[type]);
    }
    return phase >= LEAST_MIDDLEGAME_PHASE;
}
