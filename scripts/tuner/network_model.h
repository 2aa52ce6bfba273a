// The engine's network in floating point, as it is trained. A full unit is 1 here.
#pragma once

#include "network.h"
#include "text_buffer.h"

#define PIECE_KINDS (NETWORK_INPUTS / SQUARE_COUNT)

struct network_model {
    float inputs[NETWORK_INPUTS][NETWORK_UNITS];
    float outputs[NETWORK_BANDS][2][NETWORK_UNITS];
    float biases[NETWORK_BANDS];
};

// What is really trained. A weight is the sum of its own part and of parts that it shares with
// others like it, so that a rare square learns from its rank and its file.
struct network_parts {
    struct network_model own;
    float kinds[PIECE_KINDS][NETWORK_UNITS];
    float ranks[PIECE_KINDS][8][NETWORK_UNITS];
    float files[PIECE_KINDS][8][NETWORK_UNITS];
    float outputs[2][NETWORK_UNITS];
};

// A position as the network sees it.
struct network_sample {
    uint16_t inputs[2][32]; // of the mover's view, then of the other
    uint8_t count, band;
    int8_t sign; // 1 if White is to move, else -1
};

// The sums of a sample, held between 0 and 1.
struct network_state {
    float held[2][NETWORK_UNITS];
};

struct network_sample network_sample_of(const struct position *position);

// Small random weights. `parts` starts as zeros.
void network_start(struct network_parts *parts);

// Adds the parts up, within the limits that the engine can take.
void network_join(const struct network_parts *parts, struct network_model *model);

// Fills in the shared parts of a gradient from its `own`.
void network_share(struct network_parts *gradient);

// In centipawns, for White.
float network_judge(const struct network_model *model, const struct network_sample *sample,
                    struct network_state *state);

// Adds `pull` times the gradient of that judgement.
void network_add_gradient(const struct network_model *model, const struct network_sample *sample,
                          const struct network_state *state, float pull,
                          struct network_model *gradient);

// Appends the text of network_weights.c.
void network_write(const struct network_model *model, struct text_buffer *text);
