// One device for one script, with all that the command line attaches to it.
#pragma once

#include "filmstrip.h"
#include "replay.h"
#include "result.h"
#include "runner.h"
#include "slicer.h"
#include "trace.h"
#include "upkeep.h"
#include "write_log.h"

// A front end that shows the run and keeps its files, as the window does. window.h has the calls.
struct run_display {
    void *context;
    bool (*attach)(void *context, struct device *device, const struct board_setup *setup,
                   const struct firmware *firmware, struct backup_file *backup,
                   struct problem *problem);
    void (*show_step)(void *context, const char *text);
    enum exit_status (*hand_over)(void *context);
    void (*detach)(void *context);
};

// Debugging tools. They get each device before it runs, and the result while the device is still as
// the script has left it.
struct run_tools {
    void *context; // NULL if there are none
    void (*attach)(void *context, struct device *device);
    void (*detach)(void *context, struct result *result);
};

// What all scripts of a run share. Zeros ask for nothing.
struct harness_options {
    const struct firmware *firmware;
    const char *backup_path;
    const char *record_path; // a display makes its own recording
    struct trace *trace;
    const struct run_display *display;
    struct run_tools tools;
    struct slicer slicer;
    bool update, exact, steer;
    bool filmstrip;
    bool invariants; // also where the script does not ask for them
    bool strict;     // a hardware warning fails the script
    size_t sweep_jobs;
    uint32_t sweep_every;
    bool only_check;
    uint32_t until; // the last step before the user takes over at the display
};

struct harness {
    const struct harness_options *options;
    struct runner runner;
    struct board_setup board_setup;
    struct backup_contents first_backup;

    struct slicer slicer;
    struct invariants invariants;
    struct write_log log;
    struct updates updates;
    struct replay replay;
    struct filmstrip *filmstrip;
    struct backup_file *backup;
    struct upkeep upkeep;   // unless there is a display
    struct problem trouble; // with a file; empty if there was none
};

// Makes the device and switches it on. The harness must stay where it is until it is ended.
void harness_begin(struct harness *harness, const struct harness_options *options,
                   const struct setup *setup);

// Adds to the result the hardware warnings and what could not be written, and sweeps if all has
// passed.
void harness_end(struct harness *harness, struct result *result);
