// Keeps the files that go with a running device up to date: its backup file and its recording.
// Nothing that goes wrong with them stops the device. It is kept until the owner asks.
#pragma once

#include "backup_file.h"
#include "recorder.h"

enum upkeep_file {
    UPKEEP_BACKUP,
    UPKEEP_RECORDING,
    UPKEEP_FILE_COUNT
};

struct upkeep {
    struct device *device;
    struct backup_file *backup; // may be NULL
    struct recorder *recorder;  // NULL unless upkeep_record was called

    struct device_observer observer;
    struct problem troubles[UPKEEP_FILE_COUNT]; // not yet taken; empty where there is none
};

// The device and the backup file stay the caller's. The struct must not move until it is ended.
void upkeep_begin(struct upkeep *upkeep, struct device *device, struct backup_file *backup);

// Writes the backup file if the device has saved. A front end calls it before it shows the
// device, so that what the user has seen is on the disk.
void upkeep_write_backup(struct upkeep *upkeep);

// Instead of that, for a run that nobody watches.
void upkeep_write_backup_at_each_change(struct upkeep *upkeep);

// Records in memory. The device was just made from this setup.
void upkeep_record(struct upkeep *upkeep, const struct board_setup *setup);

// Keeps the recording in this file too. If it returns false, there is a trouble to take.
bool upkeep_record_to_file(struct upkeep *upkeep, const char *path);

// Goes on with another device and its recorder, as after a rewind, and takes the recorder over.
// The old device must still exist. The recording's file then holds the new recording.
void upkeep_replace_device(struct upkeep *upkeep, struct device *device, struct recorder *recorder);

// Likewise for a device that has gone back in its history, to just before that input.
void upkeep_go_back(struct upkeep *upkeep, size_t input);

// True once for each time that keeping a file has begun to fail. `file` may be NULL.
bool upkeep_take_trouble(struct upkeep *upkeep, enum upkeep_file *file, struct problem *trouble);

// Brings the files up to date and lets go of the device. Troubles can still be taken.
void upkeep_end(struct upkeep *upkeep);
