// The network's integer arithmetic, against plain ways of working out the same.

#include "engine_fixtures.h"
#include "search_evaluation.h"
#include "search_frame.h"
#include "suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Between them: castling on both wings, en passant, promotions with and without a capture, and
// kings that cross the middle.
static const char *const fens[] = {
    "r3k2r/1P4p1/8/2pP4/5p2/8/1p2P1P1/R3K2R w KQkq c6",
    "8/2p5/3p4/1P2k2r/1R6/3K1p2/4P1P1/8 b - -",
    CROWDED_FEN,
};
#define FEN_COUNT (int)(sizeof fens / sizeof *fens)

static uint32_t work[WORK_EVENT_COUNT];

static void follow_all_lines(const struct position *position, const struct network_sums *sums,
                             int depth)
{
    struct move_list list;
    rules_legal_moves(position, &list);
    for (int i = 0; i < list.count && depth > 0; i++) {
        struct position after = *position;
        position_play(&after, list.moves[i]);
        struct network_sums followed;
        struct network_sums added;
        network_follow(&followed, sums, position, list.moves[i], &after, work);
        network_add_up(&added, &after, work);
        if (memcmp(&followed, &added, sizeof added) != 0) {
            ck_abort_msg("the sums differ after move %#x", list.moves[i]);
        }
        follow_all_lines(&after, &followed, depth - 1);
    }
}

START_TEST(following_a_move_equals_adding_up)
{
    for (int i = 0; i < FEN_COUNT; i++) {
        struct position position = position_from(fens[i]);
        struct network_sums sums;
        network_add_up(&sums, &position, work);
        follow_all_lines(&position, &sums, 3);
    }
}
END_TEST

// Up and down a line that is longer than the sums that are kept, evaluating only now and then.
START_TEST(the_search_has_the_right_sums_at_every_ply)
{
    struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
    fixture->request.max_depth = 1;
    fixture_think(fixture);
    struct search_frame *frame = search_root_frame(&fixture->engine);
    unsigned short seed[3] = {4, 5, 6};
    int deepest = 0;
    for (int step = 0; step < 20000; step++) {
        struct move_list list;
        rules_legal_moves(&frame->position, &list);
        if (list.count == 0 || frame->ply == SEARCH_MAX_PLY || nrand48(seed) % 20 == 0) {
            frame -= nrand48(seed) % (frame->ply + 1);
        } else if (!position_in_check(&frame->position) && nrand48(seed) % 10 == 0) {
            search_pass(&fixture->engine, frame++);
        } else {
            search_play(&fixture->engine, frame++, list.moves[nrand48(seed) % list.count]);
        }
        struct eval_trace trace;
        if (nrand48(seed) % 4 == 0 && search_evaluate_plainly(&fixture->engine, frame) !=
                                          eval_trace_position(&frame->position, &trace)) {
            ck_abort_msg("wrong at step %d, ply %d", step, frame->ply);
        }
        deepest = int_max(deepest, frame->ply);
    }
    ck_assert_int_eq(deepest, SEARCH_MAX_PLY);
}
END_TEST

static int input_weight(int input, int unit)
{
    int32_t pair = network_weights.inputs[input][unit / 2];
    return unit % 2 == 0 ? pair_middlegame(pair) : pair_endgame(pair);
}

static double plain_unit(const struct position *position, enum colour viewer, int unit)
{
    int sum = 0;
    for (bitboard rest = position_occupied(position); rest != 0;) {
        int square = bitboard_pop(&rest);
        sum += input_weight(network_input(viewer, network_orientation(position, viewer),
                                          position_piece_at(position, square), square),
                            unit);
    }
    return pow(fmin(fmax(sum, 0), NETWORK_FULL), 2);
}

START_TEST(the_output_is_that_of_unpacked_weights)
{
    for (int i = 0; i < FEN_COUNT; i++) {
        struct position position = position_from(fens[i]);
        int band = network_band(&position);
        double plain = network_weights.biases[band];
        for (int view = 0; view < 2; view++) {
            for (int unit = 0; unit < NETWORK_UNITS; unit++) {
                plain += plain_unit(&position, (enum colour)(position.side ^ view), unit) *
                         network_weights.outputs[band][view][unit] / NETWORK_OUTPUT_DIVISOR;
            }
        }
        struct network_sums sums;
        network_add_up(&sums, &position, work);
        ck_assert_double_eq_tol(network_output(&sums, &position), plain, 4);
    }
}
END_TEST

START_TEST(no_weight_can_overflow_a_sum)
{
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        int most = 0;
        for (int input = 0; input < NETWORK_INPUTS; input++) {
            most = int_max(most, abs(input_weight(input, unit)));
        }
        ck_assert_int_gt(most, 0);
        ck_assert_int_le(most, NETWORK_INPUT_WEIGHT_MOST);
        for (int row = 0; row < 2 * NETWORK_BANDS; row++) {
            ck_assert_int_le(abs(network_weights.outputs[row / 2][row % 2][unit]),
                             NETWORK_OUTPUT_WEIGHT_MOST);
        }
    }
}
END_TEST

TEST_MAIN(following_a_move_equals_adding_up, the_search_has_the_right_sums_at_every_ply,
          the_output_is_that_of_unpacked_weights, no_weight_can_overflow_a_sum)
