// Playing weaker: by misjudging positions a little, and by not looking far.
#pragma once

#include "engine_state.h"

int level_noise_amplitude(enum engine_level level);
int level_noise(const struct engine *engine, const struct position *position);

// Whether the level has looked as far as it may.
bool level_is_content(const struct engine *engine);
