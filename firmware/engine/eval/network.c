#include "network.h"

#include "engine_math.h"
#include "work_events.h"

// The rows of one side's view.
struct view {
    enum colour viewer;
    int orientation;
};

ALWAYS_INLINE struct view view_of(const struct position *position, enum colour viewer)
{
    return (struct view){viewer, network_orientation(position, viewer)};
}

ALWAYS_INLINE const int32_t *row_of(struct view view, const struct position *position, int square)
{
    enum piece piece = position_piece_at(position, square);
    return network_weights.inputs[network_input(view.viewer, view.orientation, piece, square)];
}

static void add_row(int32_t *restrict sums, const int32_t *restrict row, int sign, uint32_t *work)
{
    work[WORK_NETWORK_ROW]++;
#pragma GCC unroll 32
    for (int i = 0; i < NETWORK_PAIRS; i++) {
        sums[i] += sign * row[i];
    }
}

static void add_up_view(int32_t *sums, const struct position *position, enum colour viewer,
                        uint32_t *work)
{
    struct view view = view_of(position, viewer);
    __builtin_memset(sums, 0, NETWORK_PAIRS * sizeof(*sums));
    for (bitboard rest = position_occupied(position); rest != 0;) {
        add_row(sums, row_of(view, position, bitboard_pop(&rest)), 1, work);
    }
}

void network_add_up(struct network_sums *sums, const struct position *position, uint32_t *work)
{
    add_up_view(sums->views[WHITE], position, WHITE, work);
    add_up_view(sums->views[BLACK], position, BLACK, work);
}

__attribute__((noinline)) static void swap_row(int32_t *restrict sums,
                                               const int32_t *restrict old_sums,
                                               const int32_t *restrict gone,
                                               const int32_t *restrict come)
{
#pragma GCC unroll 32
    for (int i = 0; i < NETWORK_PAIRS; i++) {
        sums[i] = old_sums[i] - gone[i] + come[i];
    }
}

// The squares besides its own two that a move empties or fills: castling and en passant have some.
ALWAYS_INLINE bitboard side_effects(const struct position *before, chess_move move,
                                    const struct position *after)
{
    return (position_occupied(before) ^ position_occupied(after)) &
           ~(bitboard_of(move_from(move)) | bitboard_of(move_to(move)));
}

void network_follow(struct network_sums *sums, const struct network_sums *old_sums,
                    const struct position *before, chess_move move, const struct position *after,
                    uint32_t *work)
{
    if (move == NO_MOVE) {
        *sums = *old_sums;
        return;
    }
    int to = move_to(move);
    for (enum colour viewer = WHITE; viewer <= BLACK; viewer++) {
        struct view view = view_of(after, viewer);
        int32_t *own = sums->views[viewer];
        if (view.orientation != network_orientation(before, viewer)) {
            add_up_view(own, after, viewer, work);
            continue;
        }
        work[WORK_NETWORK_MOVE]++;
        swap_row(own, old_sums->views[viewer], row_of(view, before, move_from(move)),
                 row_of(view, after, to));
        if (position_piece_at(before, to) != NO_PIECE) {
            add_row(own, row_of(view, before, to), -1, work);
        }
        bitboard rest = move_kind_of(move) == MOVE_NORMAL ? 0 : side_effects(before, move, after);
        while (rest != 0) {
            int square = bitboard_pop(&rest);
            bool is_filled = position_piece_at(after, square) != NO_PIECE;
            add_row(own, row_of(view, is_filled ? after : before, square), is_filled ? 1 : -1,
                    work);
        }
    }
}

ALWAYS_INLINE int unit_of(int sum)
{
    int held = int_clamp(sum, 0, NETWORK_FULL - 1);
    return held * held;
}

// The high half is taken as it is: one too low if the low half is negative, which does no harm.
__attribute__((noinline)) static int weigh_view(const int32_t *sums, const int16_t *weights)
{
    int total = 0;
#pragma GCC unroll 32
    for (int i = 0; i < NETWORK_PAIRS; i++) {
        total += unit_of((int16_t)sums[i]) * weights[2 * i];
        total += unit_of((int16_t)((uint32_t)sums[i] >> 16)) * weights[2 * i + 1];
    }
    return total;
}

int network_output(const struct network_sums *sums, const struct position *position)
{
    int band = network_band(position);
    enum colour us = position_side(position);
    int total = weigh_view(sums->views[us], network_weights.outputs[band][0]) +
                weigh_view(sums->views[colour_other(us)], network_weights.outputs[band][1]);
    return total / NETWORK_OUTPUT_DIVISOR + network_weights.biases[band];
}
