// What a match says about the difference in strength.
//
// The unit is a pair of games from one opening, with the colours swapped: the two are not
// independent, and counting them as one takes the opening's bias out of the error.
#pragma once

#define PAIR_OUTCOMES 5

struct match_score {
    unsigned games[3];             // the first engine's losses, draws and wins
    unsigned pairs[PAIR_OUTCOMES]; // by its half points in the pair
};

struct match_estimate {
    double share; // of the points
    double elo;
    double elo_error; // half the width of the 95% interval
};

// Each argument is the first engine's half points in one game.
void match_add_pair(struct match_score *score, int first_game, int second_game);

// For at least one pair. A share of 0 or 1 counts as 0.1% off that.
struct match_estimate match_estimate(const struct match_score *score);

// The sequential test of "`elo` stronger" against "no stronger", in the normal approximation.
// At plus or minus MATCH_DECISIVE it has decided, with a 5% chance of each mistake.
#define MATCH_DECISIVE 2.944
double match_log_likelihood_ratio(const struct match_score *score, double elo);
