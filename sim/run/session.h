// One device for one script, with all that the command line attaches to it.
#pragma once

#include "backup_file.h"
#include "film.h"
#include "result.h"
#include "runner.h"
#include "slicer.h"
#include "trace.h"

// What all scripts of a run share. Each pointer may be NULL.
struct session_options {
    const struct flash_image *image;
    const char *backup_path;
    struct trace *trace;
    struct slicer slicer;
    bool update;
    bool film;
    bool only_check;
};

struct session {
    const struct session_options *options;
    struct runner runner;
    struct updates updates;
    struct slicer slicer;
    struct film *film;
    struct backup_file *backup;
    struct device_observer backup_observer;
    struct problem backup_problem; // empty while the file is up to date
};

// Makes the device and switches it on. The session must stay where it is until it is ended.
void session_begin(struct session *session, const struct session_options *options,
                   const struct setup *setup);

// Adds to the result what could not be written.
void session_end(struct session *session, struct result *result);

// All of it, from reading the script to the result, whose path the caller has set.
void session_run_script(const struct session_options *options, struct result *result);
