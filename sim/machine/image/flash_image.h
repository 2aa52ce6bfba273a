// A firmware image for the CT800, from a .bin or an Intel .hex file.
//
// The contents say which of the two a file is, not its name. A wrong checksum is no reason to
// refuse an image: finding that is the job of the firmware's own self-test.
#pragma once

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

#define FLASH_IMAGE_BYTES 393216U // the last four are the CRC-32 of the others, high byte first
#define FLASH_IMAGE_FILE_LIMIT (8U << 20)

struct flash_image {
    uint8_t bytes[FLASH_IMAGE_BYTES];
};

// NULL if it is no image for this chip. `name` is for the problem's text.
struct flash_image *flash_image_load(const char *path, struct problem *problem);
struct flash_image *flash_image_parse(const char *name, const uint8_t *bytes, size_t count,
                                      struct problem *problem);
void flash_image_free(struct flash_image *image);

// The CRC-32 of the contents, which tells one image from another.
uint32_t flash_image_checksum(const struct flash_image *image);
