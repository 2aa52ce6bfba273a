// Writes every input and output change of a device as JSON Lines. Each line has `time_ms`, and
// then the members of the state line that changed, or the input as a step.
#pragma once

#include "problem.h"
#include "situation.h"

struct trace;

// NULL if the file cannot be made.
struct trace *trace_open(const char *path, struct problem *problem);

// Follows this device from now on, starting with its whole state. NULL stops following, and must
// come before the device is destroyed. It also flushes the file.
void trace_follow(struct trace *trace, struct device *device);

// A line that tells the runs of several scripts apart.
void trace_name_script(struct trace *trace, const char *path);

// False if something so far could not be written.
bool trace_is_whole(struct trace *trace, struct problem *problem);

void trace_close(struct trace *trace);
