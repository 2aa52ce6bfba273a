// The script steps that GDB's `monitor` takes. Both are hooks of struct gdb_host.
#pragma once

#include "gdb_server.h"

enum step_timing monitor_check_step(const char *json, struct text_buffer *answer);
bool monitor_run_step(struct device *device, const char *json, struct text_buffer *answer);
