// The pawn structure and the kings' shelter.

#include "eval_tally.h"

#define SHELTER_RANKS 7

struct pawn_sets {
    bitboard defended, abreast, isolated, backward, doubled, opposed, passed, candidate;
};

ALWAYS_INLINE bitboard beside(bitboard set)
{
    return bitboard_west(set) | bitboard_east(set);
}

ALWAYS_INLINE struct pawn_sets classify(enum colour us, bitboard own, bitboard enemy)
{
    enum colour them = colour_other(us);
    bitboard behind_own = eval_fill_forward(them, bitboard_forward(them, own));
    bitboard before_enemy = eval_fill_forward(them, bitboard_forward(them, enemy));
    bitboard supportable = beside(eval_fill_forward(us, own));
    bitboard isolated = own & ~(supportable | beside(behind_own));
    bitboard held_back = bitboard_forward(them, attacks_of_pawns(them, enemy) | enemy);
    bitboard unopposed = own & ~(before_enemy | behind_own);
    bitboard helped = own & (attacks_of_pawns(us, own) | beside(own));
    return (struct pawn_sets){
        .defended = own & attacks_of_pawns(us, own),
        .abreast = own & bitboard_west(own),
        .isolated = isolated,
        .backward = own & held_back & ~supportable & ~isolated,
        .doubled = own & behind_own,
        .opposed = before_enemy,
        .passed = unopposed & ~beside(before_enemy),
        .candidate = unopposed & helped & beside(before_enemy),
    };
}

ALWAYS_INLINE int32_t earn_by_rank(struct eval_trace *trace, enum colour us, int table,
                                   bitboard pawns)
{
    int32_t pair = 0;
    while (pawns != 0) {
        pair += earn(trace, us, table + square_rank(square_relative(us, bitboard_pop(&pawns))));
    }
    return pair;
}

// The rank of the pawn that is nearest to our side of the board, or 0 if there is none.
ALWAYS_INLINE int nearest_rank(enum colour us, bitboard pawns)
{
    if (pawns == 0) {
        return 0;
    }
    return square_rank(us == WHITE ? bitboard_first(pawns) : 63 - bitboard_last(pawns));
}

ALWAYS_INLINE int32_t shelter(const struct position *position, struct eval_trace *trace,
                              enum colour us, bitboard own, bitboard enemy)
{
    int32_t pair = 0;
    int middle = eval_shelter_file(position->king[us]);
    for (int file = middle - 1; file <= middle + 1; file++) {
        bitboard squares = chess_tables.squares[file].file;
        int row = int_min(file, 7 - file) * SHELTER_RANKS;
        int shield = nearest_rank(us, own & squares);
        int storm = nearest_rank(us, enemy & squares);
        pair += earn(trace, us, WEIGHT_SHELTER + row + shield);
        pair += earn(trace, us,
                     shield == 1 && storm == 2 ? WEIGHT_STORM_BLOCKED : WEIGHT_STORM + row + storm);
    }
    return pair;
}

ALWAYS_INLINE int32_t pawns_of(const struct position *position, struct eval_trace *trace,
                               enum colour us, bitboard *passers)
{
    bitboard own = position_pieces(position, us, PAWN);
    bitboard enemy = position_pieces(position, colour_other(us), PAWN);
    int32_t pair = shelter(position, trace, us, own, enemy);
    int orientation = eval_orientation(position, us);
    for (bitboard rest = own; rest != 0;) {
        pair += earn(trace, us, WEIGHT_MATERIAL);
        pair += earn(trace, us, WEIGHT_PAWN_SQUARE + (bitboard_pop(&rest) ^ orientation));
    }
    struct pawn_sets sets = classify(us, own, enemy);
    pair += earn_each(trace, us, WEIGHT_PAWN_ISOLATED, sets.isolated & sets.opposed);
    pair += earn_each(trace, us, WEIGHT_PAWN_ISOLATED + 1, sets.isolated & ~sets.opposed);
    pair += earn_each(trace, us, WEIGHT_PAWN_BACKWARD, sets.backward & sets.opposed);
    pair += earn_each(trace, us, WEIGHT_PAWN_BACKWARD + 1, sets.backward & ~sets.opposed);
    pair += earn_each(trace, us, WEIGHT_PAWN_DOUBLED, sets.doubled);
    pair += earn_by_rank(trace, us, WEIGHT_PAWN_DEFENDED, sets.defended);
    pair += earn_by_rank(trace, us, WEIGHT_PAWN_ABREAST, sets.abreast);
    pair += earn_by_rank(trace, us, WEIGHT_PAWN_BLOCKED,
                         own & bitboard_forward(colour_other(us), enemy));
    pair += earn_by_rank(trace, us, WEIGHT_PASSER_CANDIDATE, sets.candidate);
    *passers |= sets.passed;
    return pair + earn_by_rank(trace, us, WEIGHT_PASSER, sets.passed);
}

ALWAYS_INLINE struct pawn_entry both_sides(const struct position *position,
                                           struct eval_trace *trace)
{
    struct pawn_entry entry = {0};
    entry.pair = pawns_of(position, trace, WHITE, &entry.passers);
    entry.pair -= pawns_of(position, trace, BLACK, &entry.passers);
    return entry;
}

struct pawn_entry eval_pawns(const struct position *position)
{
    return both_sides(position, NULL);
}

struct pawn_entry eval_trace_pawns(const struct position *position, struct eval_trace *trace)
{
    return both_sides(position, trace);
}
