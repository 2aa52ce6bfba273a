// Writes gestures as the steps of a script.
#pragma once

#include "flow_checks.h"

struct flow_style {
    enum check_weight lightest_check;
    int64_t time_unit; // unless 0, searches and inputs start at their recorded times, cut to this
};

// Appends the steps, each on its line, and returns their number.
size_t flow_write_steps(struct text_buffer *json, const struct gestures *gestures,
                        struct flow_style style);
