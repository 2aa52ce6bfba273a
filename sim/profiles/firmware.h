// The firmware that the user has chosen to run. NULL stands for the built-in one everywhere.
#pragma once

#include "problem.h"
#include "situation.h"

struct firmware;
struct image_symbols;
struct reader;

// A flash image, or with a NULL path the built-in firmware. `profile_path` is NULL, or a data file
// (docs/profiles.md) by which its screens are to be read whatever they show. NULL on failure.
struct firmware *firmware_load(const char *image_path, const char *profile_path,
                               struct problem *problem);
void firmware_free(struct firmware *firmware);

// Both are NULL for the built-in firmware.
const char *firmware_image_path(const struct firmware *firmware);
const struct flash_image *firmware_image(const struct firmware *firmware);

// For a flash image that is no ELF file itself. As image_symbols_load.
bool firmware_load_symbols(struct firmware *firmware, const char *path, struct problem *notice,
                           struct problem *problem);

// Both are NULL if there are none.
const struct image_symbols *firmware_symbols(const struct firmware *firmware);
const struct image_symbols *symbols_of(const struct device *device);

// A device that runs it, followed by its profile. The firmware must outlive the device.
struct device *firmware_create_device(const struct firmware *firmware,
                                      const struct board_setup *setup);

// The same for a device that is only there to load a save. Its profile reads the viewers of this
// device itself, where it would else ask a twin. `elder` is NULL but for profiles.
struct device *firmware_create_twin(const struct firmware *firmware,
                                    const struct board_setup *setup, const struct reader *elder);

// The profile that it turns out to have when it is started. NULL if none understands it.
const struct profile *firmware_identify(const struct firmware *firmware);

// --- For reader.c

// The profile to go on with, for a firmware that has announced nothing and shows this frame. With
// neither `present` nor `frame`, the one to begin with.
const struct profile *firmware_choose_profile(const struct firmware *firmware,
                                              const struct profile *present,
                                              const struct lcd_frame *frame);
size_t firmware_largest_memory(const struct firmware *firmware);
