// The verbs that check a condition. With no game known, a check of the position cannot be judged,
// and never counts as passed.
#pragma once

#include "runner.h"

bool run_expect(struct runner *runner, const struct step *step);
bool run_wait_for(struct runner *runner, const struct step *step);
bool run_never(struct runner *runner, const struct step *step);

// After the last step of a runner with a `replay`. Fails at its `other_score`, if it has one.
bool check_replayed_scores(struct runner *runner);
