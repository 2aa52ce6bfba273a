// A flash image on an emulated STM32F405, as a processor for the board.
#pragma once

#include "board.h"
#include "problem.h"
#include "processor.h"

#include <stdint.h>

struct flash_image;

// Reads a .bin or Intel .hex file. NULL if it is no image for this chip.
struct flash_image *flash_image_load(const char *path, struct problem *problem);
void flash_image_free(struct flash_image *image);

// The CRC-32 of the contents, which tells one image from another.
uint32_t flash_image_checksum(const struct flash_image *image);

// The board and the image must outlive it.
struct processor *chip_create(struct board *board, const struct flash_image *image);
