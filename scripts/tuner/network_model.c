#include "network_model.h"

#include <math.h>
#include <stdlib.h>

// An output weight of 1 is this many centipawns, which keeps all weights about the same size.
#define OUTPUT_CENTIPAWNS 256.0F
#define OUTPUT_ONE (OUTPUT_CENTIPAWNS * NETWORK_OUTPUT_DIVISOR / (NETWORK_FULL * NETWORK_FULL))

#define FIRST_SPREAD 0.1F
#define FIRST_SUM 0.3F

struct network_sample network_sample_of(const struct position *position)
{
    struct network_sample sample = {
        .band = (uint8_t)network_band(position),
        .sign = position->side == WHITE ? 1 : -1,
    };
    for (bitboard rest = position_occupied(position); rest != 0; sample.count++) {
        int square = bitboard_pop(&rest);
        for (int view = 0; view < 2; view++) {
            enum colour viewer = (enum colour)(position->side ^ view);
            sample.inputs[view][sample.count] =
                (uint16_t)network_input(viewer, network_orientation(position, viewer),
                                        position_piece_at(position, square), square);
        }
    }
    return sample;
}

void network_start(struct network_parts *parts)
{
    unsigned short random[3] = {1};
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        for (int input = 0; input < NETWORK_INPUTS; input++) {
            parts->own.inputs[input][unit] = ((float)erand48(random) - 0.5F) * FIRST_SPREAD;
        }
        // Every view has its own king, whose row therefore serves as the bias.
        parts->kinds[KING - PAWN][unit] = FIRST_SUM;
        parts->outputs[0][unit] = unit % 2 == 0 ? FIRST_SPREAD : -FIRST_SPREAD;
        parts->outputs[1][unit] = -parts->outputs[0][unit];
    }
}

static float limited(float value, float most)
{
    return fminf(fmaxf(value, -most), most);
}

void network_join(const struct network_parts *parts, struct network_model *model)
{
    for (int input = 0; input < NETWORK_INPUTS; input++) {
        int kind = input / SQUARE_COUNT;
        const float *rank = parts->ranks[kind][square_rank(input % SQUARE_COUNT)];
        const float *file = parts->files[kind][square_file(input % SQUARE_COUNT)];
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            float sum =
                parts->own.inputs[input][unit] + parts->kinds[kind][unit] + rank[unit] + file[unit];
            model->inputs[input][unit] =
                limited(sum, (float)NETWORK_INPUT_WEIGHT_MOST / NETWORK_FULL);
        }
    }
    for (int band = 0; band < NETWORK_BANDS; band++) {
        model->biases[band] = parts->own.biases[band];
        for (int view = 0; view < 2; view++) {
            for (int unit = 0; unit < NETWORK_UNITS; unit++) {
                float sum = parts->own.outputs[band][view][unit] + parts->outputs[view][unit];
                model->outputs[band][view][unit] =
                    limited(sum, NETWORK_OUTPUT_WEIGHT_MOST / OUTPUT_ONE);
            }
        }
    }
}

static void add_units(float *restrict to, const float *restrict from)
{
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        to[unit] += from[unit];
    }
}

void network_share(struct network_parts *gradient)
{
    for (int input = 0; input < NETWORK_INPUTS; input++) {
        int kind = input / SQUARE_COUNT;
        const float *own = gradient->own.inputs[input];
        add_units(gradient->kinds[kind], own);
        add_units(gradient->ranks[kind][square_rank(input % SQUARE_COUNT)], own);
        add_units(gradient->files[kind][square_file(input % SQUARE_COUNT)], own);
    }
    for (int band = 0; band < NETWORK_BANDS; band++) {
        add_units(gradient->outputs[0], gradient->own.outputs[band][0]);
        add_units(gradient->outputs[1], gradient->own.outputs[band][1]);
    }
}

float network_judge(const struct network_model *model, const struct network_sample *sample,
                    struct network_state *state)
{
    float output = model->biases[sample->band];
    for (int view = 0; view < 2; view++) {
        float sums[NETWORK_UNITS] = {0};
        for (int i = 0; i < sample->count; i++) {
            add_units(sums, model->inputs[sample->inputs[view][i]]);
        }
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            float held = fminf(fmaxf(sums[unit], 0), 1);
            state->held[view][unit] = held;
            output += held * held * model->outputs[sample->band][view][unit];
        }
    }
    return output * OUTPUT_CENTIPAWNS * (float)sample->sign;
}

void network_add_gradient(const struct network_model *model, const struct network_sample *sample,
                          const struct network_state *state, float pull,
                          struct network_model *gradient)
{
    pull *= OUTPUT_CENTIPAWNS * (float)sample->sign;
    gradient->biases[sample->band] += pull;
    for (int view = 0; view < 2; view++) {
        float pulls[NETWORK_UNITS];
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            float held = state->held[view][unit];
            float slope = 2 * held * model->outputs[sample->band][view][unit];
            gradient->outputs[sample->band][view][unit] += pull * held * held;
            pulls[unit] = held < 1 ? pull * slope : 0;
        }
        for (int i = 0; i < sample->count; i++) {
            add_units(gradient->inputs[sample->inputs[view][i]], pulls);
        }
    }
}

// One line for each row of weights.
static void write_row(const float *weights, float one, bool in_pairs, struct text_buffer *text)
{
    text_append(text, "{");
    for (int unit = 0; unit < NETWORK_UNITS; unit += 2) {
        text_append_format(text, in_pairs ? "PAIR(%ld,%ld)," : "%ld,%ld,",
                           lroundf(weights[unit] * one), lroundf(weights[unit + 1] * one));
    }
    text_append(text, "},\n");
}

void network_write(const struct network_model *model, struct text_buffer *text)
{
    text_append(text, "#include \"eval_weights.h\"\n#include \"network.h\"\n\n"
                      "// clang-format off\n"
                      "const struct network_weights network_weights = {\n.inputs = {\n");
    for (int input = 0; input < NETWORK_INPUTS; input++) {
        write_row(model->inputs[input], NETWORK_FULL, true, text);
    }
    text_append(text, "},\n.outputs = {\n");
    for (int band = 0; band < NETWORK_BANDS; band++) {
        text_append(text, "{\n");
        write_row(model->outputs[band][0], OUTPUT_ONE, false, text);
        write_row(model->outputs[band][1], OUTPUT_ONE, false, text);
        text_append(text, "},\n");
    }
    text_append(text, "},\n.biases = {");
    for (int band = 0; band < NETWORK_BANDS; band++) {
        text_append_format(text, "%ld,", lroundf(model->biases[band] * OUTPUT_CENTIPAWNS));
    }
    text_append(text, "},\n};\n// clang-format on\n");
}
