#include "board.h"
#include "suite.h"

struct bouncing {
    uint32_t edges;
    int64_t last_edge_after, sum_of_times;
};

static struct bouncing follow(struct board *board, bool down)
{
    int64_t start = board->now;
    board_apply(board,
                &(struct board_input){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .key = PAD_GO});
    struct bouncing seen = {0};
    while (board->now < start + SECOND) {
        uint32_t before = board->contacts.closed;
        board_advance(board, start + SECOND);
        ck_assert_uint_eq(board->contacts.closed & ~(1U << PAD_GO), 0);
        if (board->contacts.closed != before) {
            seen.edges++;
            seen.last_edge_after = board->now - start;
            seen.sum_of_times += board->now;
        }
    }
    ck_assert_uint_eq(board->contacts.closed, (uint32_t)down << PAD_GO);
    return seen;
}

static struct bouncing press(uint32_t seed, int64_t bounce)
{
    struct board board;
    board_init(&board, &(struct board_setup){.seed = seed, .key_bounce = bounce});
    struct bouncing seen = follow(&board, true);
    ck_assert_int_eq(follow(&board, false).edges > 0, bounce > 0);
    return seen;
}

START_TEST(by_default_a_contact_does_not_bounce)
{
    ck_assert_uint_eq(press(1, 0).edges, 0);
}
END_TEST

START_TEST(it_bounces_by_the_seed_and_has_settled_in_time)
{
    struct bouncing seen = press(1, 5 * MILLISECOND);
    ck_assert_uint_gt(seen.edges, 4);
    ck_assert(seen.last_edge_after > 3 * MILLISECOND && seen.last_edge_after <= 5 * MILLISECOND);
    ck_assert_int_eq(press(1, 5 * MILLISECOND).sum_of_times, seen.sum_of_times);
    ck_assert_int_ne(press(2, 5 * MILLISECOND).sum_of_times, seen.sum_of_times);
}
END_TEST

TEST_MAIN(by_default_a_contact_does_not_bounce, it_bounces_by_the_seed_and_has_settled_in_time)
