#pragma once

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

// Writes and frees a picture that the panel has encoded. NULL stands for a failure of that.
bool png_file_write(const char *path, uint8_t *png, size_t size, struct problem *problem);
