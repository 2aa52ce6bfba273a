// The window, for `play` and for `run --window`. There is at most one, on the main thread.
//
// An attached device is paced and shown whenever anyone lets time pass on it, so a script needs to
// know nothing of the window. Once the user has closed it, every step of the device is cancelled.
#pragma once

#include "backup_file.h"
#include "firmware.h"
#include "problem.h"

#define WINDOW_SPEED_MAX 0 // thinking as fast as the host can, waiting at 1x
#define WINDOW_FASTEST_MULTIPLE 10000

struct chess_language;

struct window_options {
    uint32_t speed;          // of --speed: virtual seconds in one real one, or WINDOW_SPEED_MAX
    const char *record_path; // NULL for a file in the data folder
    const char *watch_path;  // NULL, or where to write what the window shows (docs/window.md)
    // Of chess files' piece letters; NULL if the moves decide.
    const struct chess_language *language;
    bool is_users;          // and not a script's: it remembers choices, and offers other firmware
    const char *image_path; // NULL unless the command line names a flash image
};

// Reads the value of --speed: "10", "10x" or "max".
bool window_parse_speed(const char *text, uint32_t *speed, struct problem *problem);

// NULL if there is no display.
struct window *window_open(const struct window_options *options, struct problem *problem);

// Also detaches.
void window_close(struct window *window);

// Shows a device and starts recording it. It must be new, with no input applied yet, and made from
// this setup and firmware. The window keeps `backup` up to date; it and `firmware` may be NULL.
// All stay the caller's, and all but the setup must last until the device is detached.
bool window_attach(struct window *window, struct device *device, const struct board_setup *setup,
                   const struct firmware *firmware, struct backup_file *backup,
                   struct problem *problem);
void window_detach(struct window *window);

// What the script is doing, such as `weak.json, step 3 of 6: {"keys": "EN LIGHT"}`. Until the
// hand-over the user can watch, pause and change the speed, but not touch the device.
void window_show_step(struct window *window, const char *text);

// For a debugger that holds the device inside one of its hooks: draws, and takes the user's wishes
// for later. False once the user has closed the window.
bool window_stand_still(struct window *window);

// Shows it until it is dismissed, and prints it.
void window_warn(struct window *window, const struct problem *warning);

// True once if the user wants this firmware, which is then the caller's: at first the one that was
// chosen in an earlier run, and later the one for which the hand-over has ended.
bool window_take_firmware(struct window *window, struct firmware **firmware);

// Lets the user work the device until the window is closed or another firmware is chosen, and
// returns the exit status.
// `chess_file` is NULL, or a file to load first.
int window_hand_over(struct window *window, const char *chess_file);
