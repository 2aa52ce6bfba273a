// What the search learns about the evaluation's errors, and where it applies that.

#include "engine_fixtures.h"
#include "search_correction.h"
#include "suite.h"

#define ERROR 50

static struct corrections corrections;

// The frame after the move, or after a pass if that is NULL.
static const struct search_frame *after(const char *fen, const char *move)
{
    static struct search_frame frames[2];
    frames[0].position = position_from(fen);
    frames[0].move = move != NULL ? move_in(&frames[0].position, move) : NO_MOVE;
    frames[1].position = frames[0].position;
    if (move != NULL) {
        position_play(&frames[1].position, frames[0].move);
    } else {
        position_pass(&frames[1].position);
    }
    return &frames[1];
}

static void learn(const struct search_frame *frame)
{
    corrections = (struct corrections){0};
    for (int i = 0; i < 100; i++) {
        correction_learn(&corrections, frame, 4, ERROR - correction_of(&corrections, frame));
    }
}

START_TEST(closes_in_on_a_steady_error)
{
    const struct search_frame *frame = after(MIDDLEGAME_FEN, "h2h3");
    learn(frame);
    ck_assert_int_gt(correction_of(&corrections, frame), ERROR * 3 / 4);
    ck_assert_int_le(correction_of(&corrections, frame), ERROR);
}
END_TEST

START_TEST(carries_over_as_far_as_positions_are_alike)
{
    learn(after(MIDDLEGAME_FEN, "h2h3"));
    int same_pieces = correction_of(&corrections, after(MIDDLEGAME_FEN, "a2a3"));
    int same_move = correction_of(&corrections, after(INITIAL_FEN, "h2h3"));
    ck_assert_int_gt(same_pieces, same_move);
    ck_assert_int_gt(same_move, 0);
    ck_assert_int_eq(correction_of(&corrections, after(INITIAL_FEN, "a2a3")), 0);
}
END_TEST

START_TEST(a_pass_is_not_a_promotion)
{
    learn(after("4k3/8/8/8/8/8/p6P/4K3 b - -", "a2a1q"));
    ck_assert_int_eq(correction_of(&corrections, after("r5k1/7p/8/8/8/8/P7/6KR b - -", NULL)), 0);
}
END_TEST

START_TEST(a_bare_king_teaches_nothing)
{
    const struct search_frame *frame = after("8/8/8/4k3/8/8/8/KQ6 w - -", "b1b4");
    learn(frame);
    ck_assert_int_eq(correction_of(&corrections, frame), 0);
}
END_TEST

TEST_MAIN(closes_in_on_a_steady_error, carries_over_as_far_as_positions_are_alike,
          a_pass_is_not_a_promotion, a_bare_king_teaches_nothing)
