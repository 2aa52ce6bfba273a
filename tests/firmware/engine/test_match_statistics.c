// The match runner's arithmetic.

#include "match_statistics.h"
#include "suite.h"

START_TEST(elo_and_its_error)
{
    // The pairs' shares are 1/2 and 1, so the mean is 3/4 and its deviation 1/4 / sqrt(100).
    struct match_score score = {{0}, {0}};
    for (int i = 0; i < 50; i++) {
        match_add_pair(&score, 2, 0);
        match_add_pair(&score, 2, 2);
    }
    struct match_estimate estimate = match_estimate(&score);
    ck_assert_uint_eq(score.games[2], 150);
    ck_assert_double_eq_tol(estimate.elo, 190.85, 0.01);
    ck_assert_double_eq_tol(estimate.elo_error, (239.74 - 148.02) / 2, 0.01);
}
END_TEST

START_TEST(the_sequential_test_needs_evidence)
{
    struct match_score few = {.pairs = {0, 0, 0, 0, 3}};
    struct match_score ahead = {.pairs = {50, 200, 400, 300, 50}};
    struct match_score level = {.pairs = {50, 250, 400, 250, 50}};
    ck_assert_double_lt(match_log_likelihood_ratio(&few, 15), MATCH_DECISIVE);
    ck_assert_double_gt(match_log_likelihood_ratio(&ahead, 15), MATCH_DECISIVE);
    ck_assert_double_lt(match_log_likelihood_ratio(&level, 15), -MATCH_DECISIVE);
}
END_TEST

TEST_MAIN(elo_and_its_error, the_sequential_test_needs_evidence)
