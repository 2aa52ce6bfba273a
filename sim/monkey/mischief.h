// The monkey's actions on power, batteries and faults. Each appends one action (see chooser.h).
#pragma once

#include "seeded.h"
#include "text_buffer.h"

void mischief_choose(struct seeded *random, struct text_buffer *action);

// Switches off, puts the supply right, and switches on.
void mischief_undo(struct seeded *random, struct text_buffer *action);
