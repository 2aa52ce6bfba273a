// Fits the evaluation's weights to the positions of self-play, and prints eval_weights.c.
//
// It minimises the squared error of the expected points with Adam, starting from the weights that
// it was built with. The last twentieth of the positions is held out, to measure the fit.

#include "allocation.h"
#include "exit_status.h"
#include "options.h"
#include "samples.h"
#include "weight_tables.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define BATCH 4096
#define HELD_OUT_PART 20
#define FIRST_STEP 1.0F // centipawns; it falls to nothing over the run
#define MOMENTUM 0.9F
#define SQUARE_MOMENTUM 0.999F

// On rough tables. It counts once against all samples, so it matters less the more there are.
#define PENALTY 25.0F

struct optimiser {
    struct weights weights, mean, square;
};

// Returns the sample's squared error, and adds its gradient if there is room for one.
static float judge(const struct samples *samples, const struct sample *sample,
                   const struct weights *weights, struct weights *gradient)
{
    float sums[FEATURE_RUNS][2] = {{0}};
    const struct feature *feature = &samples->features[sample->first_feature];
    for (int run = 0; run < FEATURE_RUNS; run++) {
        for (int i = 0; i < sample->run_lengths[run]; i++, feature++) {
            sums[run][0] += weights->values[feature->weight][0] * (float)feature->count;
            sums[run][1] += weights->values[feature->weight][1] * (float)feature->count;
        }
    }
    float white = fminf(fmaxf(sums[1][0], 0), EVAL_DANGER_MOST);
    float black = fminf(fmaxf(sums[2][0], 0), EVAL_DANGER_MOST);
    float middlegame = sums[0][0] + (white * white - black * black) / EVAL_DANGER_DIVISOR;
    float endgame = sums[0][1] + sums[1][1] - sums[2][1];
    float points = expected_points(middlegame * sample->shares[0] + endgame * sample->shares[1]);
    float error = points - sample->target;

    const float slopes[FEATURE_RUNS][2] = {
        {1, 1}, {2 * white / EVAL_DANGER_DIVISOR, 1}, {-2 * black / EVAL_DANGER_DIVISOR, -1}};
    float pull = error * points * (1 - points) * CENTIPAWNS_PER_LOGIT;
    feature = &samples->features[sample->first_feature];
    for (int run = 0; run < FEATURE_RUNS && gradient != NULL; run++) {
        float pulls[2] = {pull * slopes[run][0] * sample->shares[0],
                          pull * slopes[run][1] * sample->shares[1]};
        for (int i = 0; i < sample->run_lengths[run]; i++, feature++) {
            gradient->values[feature->weight][0] += pulls[0] * (float)feature->count;
            gradient->values[feature->weight][1] += pulls[1] * (float)feature->count;
        }
    }
    return error * error;
}

static void take_step(struct optimiser *optimiser, const struct weights *gradient, float step)
{
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        for (int half = 0; half < 2; half++) {
            float slope = gradient->values[i][half];
            float *mean = &optimiser->mean.values[i][half];
            float *square = &optimiser->square.values[i][half];
            *mean += (slope - *mean) * (1 - MOMENTUM);
            *square += (slope * slope - *square) * (1 - SQUARE_MOMENTUM);
            optimiser->weights.values[i][half] -= step * *mean / (sqrtf(*square) + 1e-3F);
        }
    }
}

static double held_out_error(const struct samples *samples, size_t first,
                             const struct weights *weights)
{
    double sum = 0;
    for (size_t i = first; i < samples->count; i++) {
        sum += judge(samples, &samples->items[i], weights, NULL);
    }
    return sum / (double)(samples->count - first);
}

static void tune(const struct samples *samples, uint32_t steps, struct optimiser *optimiser)
{
    size_t training = samples->count - samples->count / HELD_OUT_PART;
    unsigned short random[3] = {0};
    double before = held_out_error(samples, training, &optimiser->weights);
    for (uint32_t step = 0; step < steps; step++) {
        struct weights gradient = {{{0}}};
        for (int i = 0; i < BATCH; i++) {
            judge(samples, &samples->items[(size_t)nrand48(random) % training], &optimiser->weights,
                  &gradient);
        }
        weights_add_penalty(&optimiser->weights, PENALTY * BATCH / (float)training, &gradient);
        take_step(optimiser, &gradient, FIRST_STEP * (float)(steps - step) / (float)steps);
    }
    fprintf(stderr, "%zu positions; held-out error %.6f before, %.6f after\n", samples->count,
            before, held_out_error(samples, training, &optimiser->weights));
}

static bool read_all(struct samples *samples, const struct word_list *files, float result_share,
                     struct problem *problem)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!samples_read(samples, files->words[i], result_share, problem)) {
            return false;
        }
    }
    return samples->count >= HELD_OUT_PART || FAIL(problem, "too few positions");
}

int main(int argc, char **argv)
{
    uint32_t steps = 4000;
    uint32_t result_percent = 30;
    const struct command_option options[] = {
        {"--steps", "N", "of the optimiser (default 4000)", .number = &steps, .minimum = 1,
         .maximum = UINT32_MAX},
        {"--result", "PERCENT", "of the target that is the game's result (default 30)",
         .number = &result_percent, .minimum = 0, .maximum = 100},
    };
    const struct command_usage usage = {
        .name = "tune-weights",
        .operands = "FILE...",
        .summary = "Fit the evaluation's weights.",
        .fewest_operands = 1,
        .most_operands = SIZE_MAX,
        .options = options,
        .option_count = COUNT_OF(options),
        .standalone = true,
    };
    static struct word_list files;
    int status = 0;
    if (!options_parse(&usage, argc, argv, &files, &status)) {
        return status;
    }
    static struct samples samples;
    struct problem problem;
    if (!read_all(&samples, &files, (float)result_percent / 100, &problem)) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    static struct optimiser optimiser;
    weights_load(&optimiser.weights);
    tune(&samples, steps, &optimiser);
    weights_print(&optimiser.weights);
    return STATUS_PASSED;
}
