// One device for one script, with all that the command line attaches to it.
#pragma once

#include "backup_file.h"
#include "film.h"
#include "recorder.h"
#include "result.h"
#include "runner.h"
#include "slicer.h"
#include "trace.h"
#include "write_log.h"

struct window;

// What all scripts of a run share. Zeros ask for nothing.
struct harness_options {
    const struct flash_image *image;
    const char *backup_path;
    const char *record_path; // a window makes its own recording
    struct trace *trace;
    struct window *window;
    struct slicer slicer;
    bool update;
    bool film;
    bool invariants; // also where the script does not ask for them
    size_t sweep_jobs;
    bool only_check;
    uint32_t until; // the last step before the user takes over in the window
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
    struct film *film;
    struct recorder *recorder;
    struct backup_file *backup;
    struct device_observer backup_observer;
    struct problem trouble; // with a file; empty if there was none
};

// Makes the device and switches it on. The harness must stay where it is until it is ended.
void harness_begin(struct harness *harness, const struct harness_options *options,
                   const struct setup *setup);

// Adds to the result what could not be written, and sweeps if all has passed.
void harness_end(struct harness *harness, struct result *result);
