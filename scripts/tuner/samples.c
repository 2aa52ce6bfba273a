#include "samples.h"

#include "allocation.h"
#include "fen.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

float expected_points(float centipawns)
{
    return 1 / (1 + expf(-centipawns / CENTIPAWNS_PER_LOGIT));
}

static int count_in_run(const struct eval_trace *trace, int weight, int run)
{
    const int8_t *counts = trace->counts[weight];
    if (eval_weight_is_danger(weight)) {
        return run == 0 ? 0 : counts[run - 1];
    }
    return run == 0 ? counts[WHITE] - counts[BLACK] : 0;
}

static void add_sample(struct samples *samples, const struct position *position,
                       const struct eval_trace *trace, float target)
{
    samples->items = allocate_room(samples->items, &samples->capacity, samples->count + 1,
                                   sizeof(struct sample));
    samples->features =
        allocate_room(samples->features, &samples->feature_capacity,
                      samples->feature_count + WEIGHT_COUNT, sizeof(struct feature));
    float scale = (float)trace->scale / EVAL_SCALE_FULL;
    float middlegame = (float)trace->phase / EVAL_PHASE_FULL;
    struct sample *sample = &samples->items[samples->count++];
    *sample = (struct sample){
        .first_feature = samples->feature_count,
        .shares = {scale * middlegame, scale * (1 - middlegame)},
        .target = target,
        .network = network_sample_of(position),
    };
    for (int run = 0; run < FEATURE_RUNS; run++) {
        for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
            int count = count_in_run(trace, weight, run);
            if (count != 0) {
                samples->features[samples->feature_count++] =
                    (struct feature){(uint16_t)weight, (int16_t)count};
                sample->run_lengths[run]++;
            }
        }
    }
}

// NULL, or what is wrong with the line.
static const char *add_line(struct samples *samples, const char *line, float result_share)
{
    char *rest = NULL;
    long halves = strtol(line, &rest, 10);
    long score = strtol(rest, &rest, 10);
    struct position position;
    const char *reason = halves >= 0 && halves <= 2 ? fen_parse(&position, rest) : "bad result";
    if (reason != NULL) {
        return reason;
    }
    struct eval_trace trace;
    eval_trace_position(&position, &trace);
    if (!trace.is_known_ending) {
        add_sample(samples, &position, &trace,
                   result_share * (float)halves / 2 +
                       (1 - result_share) * expected_points((float)score));
    }
    return NULL;
}

bool samples_read(struct samples *samples, const char *path, float result_share,
                  struct problem *problem)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return FAIL(problem, "%s: %s", path, strerror(errno));
    }
    char line[2 * FEN_SIZE];
    const char *reason = NULL;
    long number = 0;
    while (reason == NULL && fgets(line, sizeof(line), file) != NULL) {
        number++;
        reason = add_line(samples, line, result_share);
    }
    fclose(file);
    return reason == NULL || FAIL(problem, "%s:%ld: %s", path, number, reason);
}
