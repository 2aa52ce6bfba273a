// The monkey's actions on power, batteries and faults. Each appends one action (see chooser.h).
#pragma once

#include "seeded.h"
#include "text_buffer.h"

void random_faults_choose(struct seeded *random, struct text_buffer *action);

// Switches off, puts the supply right, and switches on.
void random_faults_undo(struct seeded *random, struct text_buffer *action);
