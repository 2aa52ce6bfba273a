// One contestant's run of a search, for scripts/benchmark-image.sh.
#pragma once

#include "chip_state.h"

// The green LED has just been lit. Runs the chip until it goes out, and prints
// "0 race INSTRUCTIONS SECONDS", in processor time.
void race_chip(struct chip *chip);

// The same with Unicorn's time, from the same state until it reaches for that pin. False unless it
// leaves the same contents in the core's RAM as the chip.
bool race_unicorn(struct chip *chip);
