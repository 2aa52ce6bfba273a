// Changing the firmware. The window only loads the new one and stops; whoever made the device then
// makes another. Start with a zeroed struct.
#pragma once

#include "firmware.h"

struct firmware_choice {
    bool is_offered; // a script's window has none
    char *running;   // the path of the flash image in use; NULL for the built-in firmware

    bool is_made;
    struct firmware *chosen;
};

// By its name, or else by its contents.
bool firmware_choice_has_image_name(const char *path);
bool firmware_choice_is_image(const char *path);

// `path` is NULL for the built-in firmware. A failure changes nothing.
bool firmware_choice_make(struct firmware_choice *choice, const char *path,
                          struct problem *problem);

// Notes which one runs.
void firmware_choice_set_running(struct firmware_choice *choice, const char *path);

// "original.bin", or "the built-in firmware".
const char *firmware_choice_name(const struct firmware_choice *choice);

void firmware_choice_free(struct firmware_choice *choice);
