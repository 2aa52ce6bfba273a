// The user as a driver of the device, like a script or the monkey: a plain blocking program that
// gives the device what waits in the model's queues. In the window, nothing else can apply an
// input or let time pass. It also sees to the device's files.
#pragma once

#include "model.h"
#include "upkeep.h"

// Set the first three in a zeroed struct.
struct driver {
    struct model *model;
    struct device_observer observer;       // the front end's hooks, for the device in use
    struct device_observer aside_observer; // and for one that runs aside, unseen, as in a rewind

    struct device *device;
    bool owns_device; // after a rewind; the first device is its maker's
    const struct firmware *firmware;
    struct upkeep upkeep;
    struct device_observer keeper_observer;
    bool failure_told;
};

// As window_attach. It fails only if `record_path` is given and cannot be written. Without it the
// recording goes to the data folder. Until the hand-over, a script drives the device.
bool driver_attach(struct driver *driver, struct device *device, const struct board_setup *setup,
                   const struct firmware *firmware, struct backup_file *backup,
                   const char *record_path, struct problem *problem);

// Brings the files up to date. Troubles go to standard error.
void driver_detach(struct driver *driver);

// Works for the user until the model is done with the device, and keeps all games meanwhile. Any
// that are still unkept when it is closed go to standard error.
void driver_run(struct driver *driver);

// Writes the backup file if the device has saved. Call it before showing the device, so that what
// the user has seen is on the disk. True if it has put something into the notice.
bool driver_keep_files(struct driver *driver);

// --- For the jobs

// Applies an input that is due, or else lets time pass until one is. False as for device_step.
bool driver_step(struct driver *driver);

// The device has gone back in its history, to just before that input.
void driver_follow_back(struct driver *driver, size_t input);

// Goes on with this device and its recorder, and takes both over.
void driver_replace_device(struct driver *driver, struct device *device, struct recorder *recorder);
