// Reading the game in a backup RAM with no knowledge of its layout, and without touching the
// device that it belongs to: a second device is given a copy, and loads it.
#pragma once

#include "firmware.h"

// `saved` has no game if the firmware loads none, or its profile cannot follow that. `pacing`
// observes the second device, since an emulated one takes a while.
void saved_game_read(const struct firmware *firmware, const struct backup_contents *contents,
                     struct device_observer *pacing, struct situation *saved);
