// Tells whether two firmwares choose their moves by the same code and the same book.
#pragma once

#include "device.h"

// A hash of the sources that decide the computer's moves. NULL for a flash image that does not
// hold one, as only ours does.
const char *engine_name_of(const struct device *device);
