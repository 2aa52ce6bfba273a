#include "training.h"

#include "adam.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BATCH 4096
#define WEIGHT_STEP 0.3F // centipawns
#define NETWORK_STEP 0.003F
#define NETWORK_DECAY 0.1F

// The pace rises over so many steps, while Adam learns the gradients' sizes, and then falls to 0.
#define WARM_UP_STEPS 200.0F

// On rough tables. It counts once against all samples, so it matters less the more there are.
#define PENALTY 25.0F

// Samples are drawn at random, so each is fetched from memory this many turns ahead.
#define LOOK_AHEAD 8
#define CACHE_LINE 64

struct gradient {
    struct weights weights;
    struct network_parts network;
};

static void add_gradient(const struct samples *samples, const struct sample *sample,
                         const float *dangers, float pull, struct weights *gradient)
{
    const float slopes[FEATURE_RUNS][2] = {{1, 1},
                                           {2 * dangers[WHITE] / EVAL_DANGER_DIVISOR, 1},
                                           {-2 * dangers[BLACK] / EVAL_DANGER_DIVISOR, -1}};
    const struct feature *feature = &samples->features[sample->first_feature];
    for (int run = 0; run < FEATURE_RUNS; run++) {
        float pulls[2] = {pull * slopes[run][0] * sample->shares[0],
                          pull * slopes[run][1] * sample->shares[1]};
        for (int i = 0; i < sample->run_lengths[run]; i++, feature++) {
            gradient->values[feature->weight][0] += pulls[0] * (float)feature->count;
            gradient->values[feature->weight][1] += pulls[1] * (float)feature->count;
        }
    }
}

// Returns the sample's squared error, and adds its gradient if there is room for one.
static float judge(const struct samples *samples, const struct sample *sample,
                   const struct evaluation_model *model, struct gradient *gradient)
{
    const struct weights *weights = &model->weights;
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
    struct network_state state;
    float network = network_judge(&model->network, &sample->network, &state);
    middlegame += network;
    endgame += network;
    float points = expected_points(middlegame * sample->shares[0] + endgame * sample->shares[1]);
    float error = points - sample->target;
    if (gradient != NULL) {
        float pull = error * points * (1 - points) * CENTIPAWNS_PER_LOGIT;
        add_gradient(samples, sample, (float[]){white, black}, pull, &gradient->weights);
        network_add_gradient(&model->network, &sample->network, &state,
                             pull * (sample->shares[0] + sample->shares[1]),
                             &gradient->network.own);
    }
    return error * error;
}

ALWAYS_INLINE void fetch(const void *start, size_t bytes)
{
    for (size_t offset = 0; offset < bytes + CACHE_LINE; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)start + offset);
    }
}

static void judge_batch(const struct evaluation_model *model, const struct samples *samples,
                        size_t training, unsigned short *random, struct gradient *gradient)
{
    const struct sample *batch[BATCH];
    for (int i = 0; i < BATCH; i++) {
        batch[i] = &samples->items[(size_t)nrand48(random) % training];
    }
    memset(gradient, 0, sizeof(*gradient));
    for (int i = 0; i < BATCH; i++) {
        const struct sample *soon = batch[(i + LOOK_AHEAD) % BATCH];
        fetch(batch[(i + 2 * LOOK_AHEAD) % BATCH], sizeof(struct sample));
        fetch(&samples->features[soon->first_feature],
              soon->run_lengths[0] * sizeof(struct feature));
        judge(samples, batch[i], model, gradient);
    }
    weights_add_penalty(&model->weights, PENALTY * BATCH / (float)training, &gradient->weights);
    network_share(&gradient->network);
}

static double held_out_error(const struct evaluation_model *model, const struct samples *samples,
                             size_t first)
{
    double sum = 0;
    for (size_t i = first; i < samples->count; i++) {
        sum += judge(samples, &samples->items[i], model, NULL);
    }
    return sum / (double)(samples->count - first);
}

void training_fit(struct evaluation_model *model, const struct samples *samples, uint32_t steps)
{
    static struct network_parts parts;
    static struct gradient gradient;
    static struct adam optimisers[2];
    optimisers[0] = (struct adam){(float *)&model->weights, sizeof(model->weights) / sizeof(float),
                                  .step = WEIGHT_STEP};
    optimisers[1] = (struct adam){(float *)&parts, sizeof(parts) / sizeof(float),
                                  .step = NETWORK_STEP, .decay = NETWORK_DECAY};
    weights_load(&model->weights);
    network_start(&parts);
    network_join(&parts, &model->network);

    size_t training = samples->count - samples->count / HELD_OUT_PART;
    unsigned short random[3] = {0};
    double before = held_out_error(model, samples, training);
    for (uint32_t step = 0; step < steps; step++) {
        float pace =
            fminf((float)(step + 1) / WARM_UP_STEPS, 1) * (float)(steps - step) / (float)steps;
        judge_batch(model, samples, training, random, &gradient);
        adam_step(&optimisers[0], (const float *)&gradient.weights, pace);
        adam_step(&optimisers[1], (const float *)&gradient.network, pace);
        network_join(&parts, &model->network);
    }
    fprintf(stderr, "%zu positions; held-out error %.6f before, %.6f after\n", samples->count,
            before, held_out_error(model, samples, training));
}
