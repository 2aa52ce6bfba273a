// The text of a recording, as it grows: a script with an `expect` before each input.
//
// The first inputs are spelled out, since a short recording is read, edited and kept as a test.
// From there on they take the short form of short_step.h, which checks just as much.
#pragma once

#include "script.h"
#include "script_writer.h"

#define RECORDING_INPUTS_SPELLED_OUT 1000

// It leaves room for the reserve of a growing file, or for a script that includes the recording.
#define RECORDING_BYTE_LIMIT (SCRIPT_BYTE_LIMIT / 2)

struct recording_text {
    struct text_buffer body; // without the last `expect` and the closing brackets
    size_t input_count, step_count;
    struct device_state checked; // by the body's last check
    bool ends_with_check;
};

void recording_text_begin(struct recording_text *text, const struct script_opening *opening);

// Whether `run` would still accept the text after another step at this time, and a last check.
bool recording_text_has_room(const struct recording_text *text, int64_t time);

// `state` is the device's just before the input.
void recording_text_add_input(struct recording_text *text, const struct device_state *state,
                              const struct board_input *input);

// The device has started and is idle for the first time. From this check a replay learns whether
// its firmware starts in the same time.
void recording_text_add_start(struct recording_text *text, const struct device_state *state);

// Appends to `tail` what ends the body at this state. That may be nothing.
void recording_text_write_end(const struct recording_text *text, const struct device_state *state,
                              struct text_buffer *tail);
