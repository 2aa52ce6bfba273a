// How one script fared.
#pragma once

#include "exit_status.h"
#include "packet.h"

#include <stdint.h>

enum result_text {
    RESULT_PATH,
    RESULT_NAME,     // the script's own, or empty
    RESULT_HEADLINE, // one line on why it did not pass, or empty
    RESULT_REASONS,  // more lines
    RESULT_SCREENS,  // the screens of the failure
    RESULT_NOTE,     // lines on what else was done, or empty
    RESULT_WARNINGS, // lines on what a real board would not put up with
    RESULT_PICTURES, // HTML, for a report
    RESULT_COVERAGE, // what the debugging tools have measured, on its way to their totals
    RESULT_STACKS,
    RESULT_TEXT_COUNT
};

// Start with `struct result result = {0}`.
struct result {
    enum exit_status status;
    int64_t virtual_time;
    double host_seconds;
    struct text_buffer texts[RESULT_TEXT_COUNT];
};

const char *result_text(const struct result *result, enum result_text which);

// "PASS", "FAIL", "ERROR" (bad input) or "BROKEN".
const char *result_verdict(const struct result *result);

// Makes this the headline, unless there is one already.
void result_fail(struct result *result, enum exit_status status, const struct problem *problem);

// To standard error, since standard output is for state lines.
void result_print(const struct result *result);
void result_print_summary(const struct result *results, size_t count);

// For the way to and from a worker's process. Unpacking takes only what packing made.
void result_pack(const struct result *result, struct text_buffer *bytes);
void result_unpack(struct packet_reader *reader, struct result *result);

void result_free(struct result *result);
