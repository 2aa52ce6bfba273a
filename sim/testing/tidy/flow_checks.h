// The checks of a tidy flow: which are worth a step, and what they name.
#pragma once

#include "gestures.h"
#include "text_buffer.h"

// A flow has the checks of at least some weight.
enum check_weight {
    WEIGHT_NONE,      // there is nothing to check
    WEIGHT_CHANGE,    // any move, and any change of the screen
    WEIGHT_NEW_PAGE,  // a page that the flow has not been on
    WEIGHT_GOAL,      // such a page, where the user turned back; and every few moves
    WEIGHT_NECESSARY, // the flow has to wait for it, or it ends a run of moves
};

// Of the check after each gesture. The caller frees them.
enum check_weight *flow_checks_weigh(const struct gestures *gestures);

// Whether the screen changed by itself after the gesture, so that the check has to wait for that.
bool flow_check_awaits_a_change(const struct gesture *gesture);

// Appends the step's members.
void flow_check_write(struct text_buffer *json, const struct gesture *gesture);
