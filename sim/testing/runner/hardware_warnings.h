// The rules of the real board that a flash image has broken, in words.
#pragma once

#include "device.h"
#include "result.h"

// What --strict demands. False if there is a warning that is not tolerated; the problem names the
// rules and registers of all such.
bool hardware_warnings_check(const struct device *device, struct problem *problem);

// Lists them all in the result. With `strict`, any that is not tolerated fails it.
void hardware_warnings_report(const struct device *device, bool strict, struct result *result);
