// The command line of `run`, parsed and found to make sense.
#pragma once

#include "debug_tools.h"
#include "harness.h"
#include "image_request.h"
#include "options.h"
#include "window.h"

struct request {
    struct word_list operands; // the caller frees its words, whatever the outcome
    bool reads_standard_input;
    const char *trace_path, *junit_path, *report_folder;
    struct image_request image;
    struct debug_request debug;
    uint32_t jobs;
    bool sweep;
    bool wants_window;
    struct window_options window;
    struct harness_options harness; // without what has to be opened
};

// As options_parse: true if the command is to run.
bool request_parse(struct request *request, int argc, char **argv, int *status);
