#include "match_statistics.h"

#include <math.h>

#define SHARE_LEAST 0.001
#define DEVIATIONS_FOR_95_PERCENT 1.96

struct moments {
    double count, mean, variance;
};

// Each outcome gets `prior` imagined pairs on top of the real ones.
static struct moments moments_of(const struct match_score *score, double prior)
{
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        double pairs = score->pairs[outcome] + prior;
        double share = outcome / (PAIR_OUTCOMES - 1.0);
        count += pairs;
        sum += pairs * share;
        squares += pairs * share * share;
    }
    double mean = sum / count;
    return (struct moments){count, mean, fmax(squares / count - mean * mean, 0)};
}

static double elo_of(double share)
{
    share = fmin(fmax(share, SHARE_LEAST), 1 - SHARE_LEAST);
    return 400 * log10(share / (1 - share));
}

void match_add_pair(struct match_score *score, int first_game, int second_game)
{
    score->games[first_game]++;
    score->games[second_game]++;
    score->pairs[first_game + second_game]++;
}

struct match_estimate match_estimate(const struct match_score *score)
{
    struct moments moments = moments_of(score, 0);
    double error = DEVIATIONS_FOR_95_PERCENT * sqrt(moments.variance / moments.count);
    return (struct match_estimate){
        .share = moments.mean,
        .elo = elo_of(moments.mean),
        .elo_error = (elo_of(moments.mean + error) - elo_of(moments.mean - error)) / 2,
    };
}

double match_log_likelihood_ratio(const struct match_score *score, double elo)
{
    // Without the prior, a few equal results would have no variance and decide the test.
    struct moments moments = moments_of(score, 0.5);
    double stronger = 1 / (1 + pow(10, -elo / 400));
    return moments.count * (stronger - 0.5) * (2 * moments.mean - 0.5 - stronger) /
           (2 * moments.variance);
}
