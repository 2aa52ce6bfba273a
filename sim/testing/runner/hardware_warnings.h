// The rules of the real board that a flash image has broken, in words.
#pragma once

#include "device.h"
#include "result.h"

// One warning on one line: its rule, register and place, what happened and what would really
// happen.
void hardware_warning_append(struct text_buffer *text, const struct device *device,
                             const struct warning *warning);

// Lists them all in the result. With `strict`, any that is not tolerated fails it.
void hardware_warnings_report(const struct device *device, bool strict, struct result *result);
