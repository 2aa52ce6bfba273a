// Starts a device on one backup RAM after another, and loads the saved game each time.
//
// A flash image has one device for all of them, which goes back to a snapshot of its power-on and
// so keeps the code that it has translated. The built-in firmware gets a new device each time.
#pragma once

#include "device_snapshot.h"
#include "firmware.h"
#include "profile.h"

// Set the first three in a zeroed struct.
struct loader {
    const struct firmware *firmware;
    const struct profile *profile;
    uint32_t seed;

    struct device *device;
    struct device_snapshot *power_on; // NULL for the built-in firmware
};

// The caller frees the recovery.
struct recovery loader_load(struct loader *loader, const struct backup_contents *ram);

void loader_free(struct loader *loader);
