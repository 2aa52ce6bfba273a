// Samples the call stack of an image as it runs. A sample weighs as many instructions as have run
// since the one before, so sleep weighs nothing. The same run always gives the same samples.
#pragma once

#include "device.h"
#include "image_symbols.h"

struct profiler;

// The symbols must name functions.
struct profiler *profiler_begin(struct device *device, const struct image_symbols *symbols);

// Appends the samples as in stack_counts.h, and frees the profiler. Inlined functions are there
// too. An exception's handler is a root of its own, such as "[SysTick]".
void profiler_end(struct profiler *profiler, struct text_buffer *stacks);
