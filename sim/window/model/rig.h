// The device under the window, with its recording and its backup file.
#pragma once

#include "backup_file.h"
#include "recorder.h"

struct rig {
    struct device *device;
    bool owns_device; // after a rewind; the first device is its maker's
    const struct firmware *firmware;
    struct backup_file *backup; // may be NULL
    struct recorder *recorder;
    char *record_path; // NULL if the recording is only in memory
    struct device_observer observer;
    bool failure_told;
    struct problem trouble; // not yet taken; empty if there is none
};

// Set `device`, `firmware`, `backup` and `observer` in a zeroed struct first. It fails only if
// `record_path` is given and cannot be written. Without it the recording goes to the data folder.
bool rig_start(struct rig *rig, const struct board_setup *setup, const char *record_path,
               struct problem *problem);

// Brings the files up to date and zeroes the struct. Troubles go to standard error.
void rig_end(struct rig *rig);

// Writes the backup file if the device has saved. Call it before showing the device, so that
// what the user has seen is on the disk. True once for each thing that has gone wrong.
bool rig_keep_files(struct rig *rig, struct problem *trouble);

// Replaces the device by one that has had only the first `count` inputs, and stands just before
// the next. The observer's pace hook runs meanwhile, and `*done` counts the inputs. If the hook
// cancels, nothing has changed.
bool rig_rewind(struct rig *rig, size_t count, int *done, struct problem *problem);
