// The short form, in which a long recording writes an input together with the `expect` before it:
//
//     {"after": "60ms", "release": "E5", "shows": {"row4": "  1. e2-       0:00"}}
//
// `after` counts from the step before. The rows and lamps are expected as they were last
// expected, but for those in `shows`. A script holds such a step as the two that it stands for.
#pragma once

#include "step.h"

// `input` has been read and has `after`. `last` is the latest `expect` of its file, or NULL, and
// `earlier_time` the `at` of the step before it. This sets the input's `at`, and fills in `check`,
// which the caller frees as any step.
bool short_step_expand(const struct json_reader *reader, struct step *input,
                       const struct step *last, int64_t earlier_time, struct step *check);
