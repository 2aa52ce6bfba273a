// The debugging tools that a command line asks for, and their files.
#pragma once

#include "firmware.h"
#include "result.h"

struct window;

// NULL where an option is not given.
struct debug_request {
    const char *gdb_port; // or "-"
    const char *serial_path, *vcd_path, *coverage_path, *flame_path;
};

// clang-format off

// Rows for the table of options of `run` and `play`, and those for `run` alone.
#define DEBUG_OPTIONS(request)                                                                     \
    {"--gdb", "PORT|-", "wait for GDB on this local port, or on standard input",                   \
     .text = &(request)->gdb_port},                                                                \
    {"--serial", "OUT", "write what is printed by USART, ITM or semihosting",                      \
     .text = &(request)->serial_path}
#define MEASURING_OPTIONS(request)                                                                 \
    {"--coverage", "OUT", "write which of the image's lines ran, for lcov",                        \
     .text = &(request)->coverage_path},                                                           \
    {"--flame", "OUT", "write where the image's time went, as collapsed stacks",                   \
     .text = &(request)->flame_path},                                                              \
    {"--vcd", "OUT", "write the image's pins, clock and supply as a waveform",                     \
     .text = &(request)->vcd_path}

// Rows for a command's list of named files.
#define DEBUG_FILES(request)                                                                       \
    {"--serial", (request)->serial_path, .kind = KIND_SERIAL_LOG},                                 \
    {"--vcd", (request)->vcd_path, .kind = KIND_WAVEFORM},                                         \
    {"--coverage", (request)->coverage_path, .kind = KIND_COVERAGE},                               \
    {"--flame", (request)->flame_path, .kind = KIND_STACKS}

// clang-format on

struct debug_tools;

// NULL if a tool does not go with this firmware, or a file or the port cannot be had. The request
// and the firmware must outlive the tools.
struct debug_tools *debug_tools_open(const struct debug_request *request,
                                     const struct firmware *firmware, struct problem *problem);

// Writes the totals, and frees the tools, which may be NULL. False if something could not be
// written; the cause is then printed.
bool debug_tools_close(struct debug_tools *tools);

// For one new device at a time; GDB gets only the first. `window` may be NULL. It is kept alive
// while the device is stopped.
void debug_tools_attach(struct debug_tools *tools, struct device *device, const char *run_name,
                        struct window *window);

// If the result is a failure, GDB stops there first. What was measured goes into the result, which
// may then travel to another process, and debug_tools_collect takes it out for the totals.
void debug_tools_detach(struct debug_tools *tools, struct result *result);
void debug_tools_collect(struct debug_tools *tools, struct result *result);
