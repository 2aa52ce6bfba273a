// A script with all that it includes, read and checked in full. Once it has loaded, nothing in
// its text can go wrong any more. Every problem text starts with `file:line:column`, or with the
// file alone if that cannot be read.
#pragma once

#include "encoding.h"
#include "setup.h"
#include "step.h"

#define SCRIPT_VERSION 1
#define SCRIPT_BYTE_LIMIT (64 << 20) // of all its files together
#define SCRIPT_STEP_LIMIT 1000000    // an included step counts each time that it is included
#define SCRIPT_INCLUDE_DEPTH_LIMIT 32

// A file is read once, however often it is included.
struct script_file {
    char *path;      // as the user or the including script gave it
    char *real_path; // NULL if the text came from no file
    enum text_form form;
    struct json_document document;

    const char *name;     // NULL if it has none
    const char *firmware; // that made the recording, or NULL
    const char *engine;   // its engine_name_of, or NULL
    struct setup setup;
    struct step *steps;
    size_t step_count;    // a short step (short_step.h) is two
    uint32_t last_number; // how many steps its text has

    size_t steps_in_all;
    size_t depth_below; // of includes
    bool complete;      // false while it is being read, so that a circle of includes shows
    struct script_file *next;
};

// Start with `struct script script = {0}`, and free it whatever the outcome.
struct script {
    struct script_file *files; // the first is the script itself
    size_t bytes;
};

bool script_load(struct script *script, const char *path, struct problem *problem);

// The same from bytes that stand for the file `path`.
bool script_parse(struct script *script, const char *path, const char *bytes, size_t length,
                  struct problem *problem);

// A script of one step, which is all that line `line` of `path` holds.
bool script_parse_step(struct script *script, const char *path, uint32_t line, const char *bytes,
                       size_t length, struct problem *problem);

void script_free(struct script *script);

// How many of the file's `steps` there are up to and with that number.
size_t script_count_through(const struct script_file *file, uint32_t number);

uint32_t script_line_of(const struct step *step);

// The step as it is written, on one line and cut short if it is very long.
void script_append_step(struct text_buffer *text, const struct step *step);

// The file that the step's value names. The caller frees it.
char *script_path_in(const struct step *step);
