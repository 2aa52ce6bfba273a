// Tells a person why a step failed. Each takes a runner whose last run has failed, with the device
// still as that left it.
#pragma once

#include "runner.h"
#include "screen_diff.h"

// The state that the failure is about. A replay may have gone on from it.
struct device_state failure_state(const struct runner *runner);

// One line with no newline: the file, line and step, the virtual time and the cause.
void failure_append_headline(struct text_buffer *text, const struct runner *runner);

// Indented lines: the step as written, the includes that led to it, and what does not hold.
// `firmware` is the one that the script names, or NULL.
void failure_append_reasons(struct text_buffer *text, const struct runner *runner,
                            const char *firmware);

void failure_make_diff(const struct runner *runner, struct screen_diff *diff);

// Indented lines: the expected and the actual screen side by side, with the difference marked.
void failure_append_screens(struct text_buffer *text, const struct runner *runner);
