// Writes what a firmware prints by the USART, the ITM or semihosting, each line as it ends.
#pragma once

#include "device_chip.h"

#include <stdio.h>

struct serial_log {
    struct device *device;
    FILE *file;
    struct chip_observer observer;
    bool is_in_line;
};

// The first line marks the file as ours, and names the run. The file stays the caller's, who also
// looks for errors in it. The struct must stay where it is.
void serial_log_begin(struct serial_log *log, struct device *device, FILE *file,
                      const char *run_name);

// Ends an unfinished line.
void serial_log_end(struct serial_log *log);
