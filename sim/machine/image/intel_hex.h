// Reads Intel HEX: records of the form ":CCAAAATT" data "SS", in any order, with any line ends.
#pragma once

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

#define INTEL_HEX_BLANKS " \t\r\n"

// Memory that answers both at `address` and at 0, as a chip's boot flash does.
struct hex_target {
    uint8_t *bytes; // those that no record names are left as they are
    uint32_t address;
    uint32_t size;
    uint32_t extent; // set to just beyond the highest byte written
};

// A NUL must follow the text. A problem starts with `name` and the line.
bool intel_hex_read(const char *name, const char *text, size_t length, struct hex_target *target,
                    struct problem *problem);
