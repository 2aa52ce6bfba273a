// The firmware that the user has chosen to run. NULL stands for the built-in one everywhere.
#pragma once

#include "problem.h"
#include "situation.h"

struct firmware;

// A flash image. NULL on failure.
struct firmware *firmware_load(const char *path, struct problem *problem);
void firmware_free(struct firmware *firmware);

// A device that runs it, followed by its profile. The firmware must outlive the device.
struct device *firmware_create_device(const struct firmware *firmware,
                                      const struct board_setup *setup);

// Its usual backup file, in the user's data folder; each flash image has its own. The caller frees
// it. NULL if there is no such folder.
char *firmware_backup_path(const struct firmware *firmware, struct problem *problem);
