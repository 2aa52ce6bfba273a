// What the chip's flash holds, from an ELF file, a .bin file or an Intel .hex file.
//
// The contents say which of the three a file is, not its name. A file that ends before the CT800's
// checksum gets one, as its packaging would add. A wrong checksum is no reason to refuse an image:
// finding that is the job of the firmware's own self-test.
#pragma once

#include "memory_map.h"
#include "problem.h"

#include <stddef.h>
#include <stdint.h>

// Of a CT800's image. The last four are the CRC-32 of the others, high byte first.
#define FLASH_IMAGE_BYTES 393216U
#define FLASH_IMAGE_FILE_LIMIT (64U << 20)

struct flash_image {
    uint8_t bytes[CHIP_FLASH_BYTES]; // 0xFF where the file has nothing
    bool from_elf;
};

// NULL if it is no image for this chip. `name` is for the problem's text.
struct flash_image *flash_image_parse(const char *name, const uint8_t *bytes, size_t count,
                                      struct problem *problem);
void flash_image_free(struct flash_image *image);

// Tells one image from another, whatever kind of file it came from: the CRC-32 of all bytes but the
// checksum's own and the erased ones at the flash's end.
uint32_t flash_image_checksum(const struct flash_image *image);
