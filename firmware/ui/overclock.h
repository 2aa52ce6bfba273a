// The CPU clock for thinking, which above 168 MHz has to earn its trust.
#pragma once

#include "session.h"

// The turbo setting, unless overclocking is barred for now.
uint32_t overclock_thinking_mhz(const struct session *session);

// If that clock is above the rated one, reads the firmware's checksum at it. On failure it
// tells the user and sets turbo to off.
void overclock_check(struct session *session);
