// The interpreter against Unicorn, on the same work from the same state.
#pragma once

#include "chip_state.h"

// The green LED has just been lit. Runs the chip until it goes out, and Unicorn until it reaches
// for that pin. Prints "0 race INSTRUCTIONS OUR_SECONDS THEIR_SECONDS", in processor time.
// False unless both leave the same contents in the core's RAM.
bool race_unicorn(struct chip *chip);
