// The options for a flash image and its tools, which the commands share.
#pragma once

#include "firmware.h"

struct image_request {
    const char *image_path, *symbols_path, *profile_path;
    bool interpret;
};

// clang-format off

// Rows for a command's table of options.
#define IMAGE_OPTIONS(request)                                                                     \
    {"--image", "FILE", "run this ELF, .bin or .hex file on the emulated chip",                    \
     .text = &(request)->image_path},                                                              \
    {"--symbols", "FILE", "the ELF file that a .bin or .hex image was made from",                  \
     .text = &(request)->symbols_path},                                                            \
    {"--profile", "FILE", "read the firmware's screens by this file",                              \
     .text = &(request)->profile_path},                                                            \
    {"--interpret", NULL, "interpret images, which is slower and gives the same results",          \
     .flag = &(request)->interpret}

// Rows for its list of named files.
#define IMAGE_FILES(request)                                                                       \
    {"--image", (request)->image_path, .is_input = true},                                          \
    {"--symbols", (request)->symbols_path, .is_input = true},                                      \
    {"--profile", (request)->profile_path, .is_input = true}

// clang-format on

// Leaves `*firmware` NULL if the built-in one is wanted. The caller frees it whatever the outcome.
bool image_request_load(const struct image_request *request, struct firmware **firmware,
                        struct problem *problem);
