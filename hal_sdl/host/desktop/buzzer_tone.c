#include "buzzer_tone.h"

#include "virtual_time.h"

#include <math.h>

#define PERIOD 20 // samples: 2205 Hz
#define VOLUME 4500.0F
#define FADE 0.04F                     // of the way, each sample; a hard edge would crackle
#define LEAD (TONE_SAMPLE_RATE / 25)   // so that the next edge is known in time
#define BACKLOG (TONE_SAMPLE_RATE / 2) // the most that the sound may lag
#define SIGNAL_GAP (100 * MILLISECOND) // a longer silence ends a signal

static int64_t to_samples(int64_t duration)
{
    return time_earlier(duration, SECOND) * TONE_SAMPLE_RATE / SECOND;
}

void buzzer_tone_set(struct buzzer_tone *tone, int64_t now, bool on)
{
    if (on == (tone->added % 2 == 1)) {
        return;
    }
    int64_t previous = tone->edges[(tone->added + TONE_EDGES - 1) % TONE_EDGES];
    int64_t since = now > tone->last_time ? now - tone->last_time : SIGNAL_GAP;
    int64_t edge = previous + to_samples(since);
    if (on && (since >= SIGNAL_GAP || edge < tone->sample)) {
        edge = (previous > tone->sample ? previous : tone->sample) + LEAD;
    }
    if (on && (edge > tone->sample + BACKLOG || tone->added - tone->played > TONE_EDGES - 2)) {
        return;
    }
    tone->edges[tone->added++ % TONE_EDGES] = edge;
    tone->last_time = now;
}

// A piezo disc is nearly a sine, with a little of the third harmonic.
static float wave(int64_t sample)
{
    float angle = (float)(sample % PERIOD) * (float)(2 * M_PI / PERIOD);
    return sinf(angle) + 0.15F * sinf(3 * angle);
}

void buzzer_tone_play(struct buzzer_tone *tone, int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++, tone->sample++) {
        while (tone->played < tone->added &&
               tone->edges[tone->played % TONE_EDGES] <= tone->sample) {
            tone->played++;
        }
        bool on = tone->played % 2 == 1;
        if (!on && tone->loudness < 1) {
            samples[i] = 0;
            continue;
        }
        tone->loudness += FADE * ((on ? VOLUME : 0) - tone->loudness);
        samples[i] = (int16_t)(tone->loudness * wave(tone->sample));
    }
}
