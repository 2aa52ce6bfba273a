#pragma once

#include "session.h"

// From a reset to the first new game: self-test, start screen, notices and the battery verdict.
void start_up(struct session *session, struct engine_memory *engine_memory);
