// The buzzer's sound, as samples. Start with a zeroed struct.
//
// A signal keeps its rhythm at any speed of the simulation: the edges within it are placed by
// virtual time, and only its start by when it was heard of. Signals that come faster than they
// can be played are left out.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TONE_SAMPLE_RATE 44100
#define TONE_EDGES 128

struct buzzer_tone {
    int64_t edges[TONE_EDGES]; // a ring of sample numbers; on at even places, off at odd ones
    size_t added, played;      // counts of edges
    int64_t last_time;         // the virtual time of the newest edge
    int64_t sample;            // the next to be played
    float loudness;
};

// Tells the buzzer's state at this virtual time, changed or not.
void buzzer_tone_set(struct buzzer_tone *tone, int64_t now, bool on);

void buzzer_tone_play(struct buzzer_tone *tone, int16_t *samples, size_t count);
