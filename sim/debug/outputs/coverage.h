// Which lines and functions of an image have run, and how often, in lcov's format. The emulator
// counts the instructions, so the image needs debug information but no instrumentation.
//
// Scripts may run in processes of their own. So each run's counts are first taken out as bytes, and
// then added to the total.
#pragma once

#include "device.h"
#include "image_symbols.h"

#define COVERAGE_COUNT_LIMIT 1000 // for one line in one run

struct coverage;

// NULL if the symbols have no lines. They must outlive it.
struct coverage *coverage_create(const struct image_symbols *symbols, struct problem *problem);
void coverage_destroy(struct coverage *coverage);

// For one device at a time, until its counts are taken.
void coverage_follow(struct coverage *coverage, struct device *device);
void coverage_take_counts(struct coverage *coverage, struct text_buffer *counts);

// Empty counts add nothing.
void coverage_add_counts(struct coverage *coverage, const struct text_buffer *counts);

bool coverage_write(const struct coverage *coverage, const char *path, struct problem *problem);
