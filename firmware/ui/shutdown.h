// The end of the batteries. The device cannot cut its own power, so it gives the reason, goes
// dark, and flashes until someone does.
#pragma once

#include "drivers.h"

_Noreturn void shutdown_failing(struct drivers *drivers);
_Noreturn void shutdown_too_low(struct drivers *drivers);
