// The picker hands out every move once, and never drops a check with the other quiet moves.

#include "engine_fixtures.h"
#include "move_picker.h"
#include "search_frame.h"
#include "suite.h"

// White has no capture, and three checks: Bc4, Qb3 and Qd5.
#define FEN "r1b2rk1/pp4pp/8/8/8/2N5/PP2BPPP/R2Q1RK1 w - -"
#define QUIET_CHECKS 3

struct count {
    int moves, checks;
};

// Counts the quiet moves after the first `early` ones, at which point only checks are wanted.
static struct count pick_all(int early, struct count *before)
{
    struct fixture *fixture = fixture_start(FEN);
    fixture->request.max_depth = 1;
    fixture_think(fixture);
    struct search_frame *frame = search_root_frame(&fixture->engine);
    struct move_picker picker;
    picker_start(&picker, frame, NO_MOVE);
    struct count after = {0};
    for (;;) {
        if (before->moves == early) {
            picker_keep_only_checks(&picker, &fixture->engine);
        }
        chess_move move = picker_next(&picker, &fixture->engine, frame);
        if (move == NO_MOVE) {
            return after;
        }
        struct count *count = before->moves < early ? before : &after;
        count->moves++;
        count->checks += position_gives_check(&frame->position, move);
    }
}

START_TEST(hands_out_every_move)
{
    struct position position = position_from(FEN);
    struct move_list legal;
    rules_legal_moves(&position, &legal);
    struct count all = {0};
    pick_all(MOVES_MAX, &all);
    ck_assert_int_eq(all.moves, legal.count);
    ck_assert_int_eq(all.checks, QUIET_CHECKS);
}
END_TEST

START_TEST(keeps_the_checks_whenever_it_drops_the_rest)
{
    for (int early = 0; early <= QUIET_CHECKS; early++) {
        struct count before = {0};
        struct count after = pick_all(early, &before);
        ck_assert_int_eq(after.moves, after.checks);
        ck_assert_int_eq(before.checks + after.checks, QUIET_CHECKS);
    }
}
END_TEST

TEST_MAIN(hands_out_every_move, keeps_the_checks_whenever_it_drops_the_rest)
