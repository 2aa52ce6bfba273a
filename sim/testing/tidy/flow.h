// Writes gestures as the steps of a script.
#pragma once

#include "flow_checks.h"

// Which steps start at their recorded times.
struct flow_timing {
    int64_t unit;   // that the times are cut to. With 0 no step has one.
    bool all_moves; // and not only inputs and what starts or ends a search
};

struct flow_style {
    enum check_weight lightest_check;
    struct flow_timing timing;
};

// Appends the steps, each on its line, and returns their number.
size_t flow_write_steps(struct text_buffer *json, const struct gestures *gestures,
                        struct flow_style style);
