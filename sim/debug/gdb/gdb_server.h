// A server of GDB's remote protocol for a device that runs a flash image.
//
// Whoever drives the device goes on doing so, and needs to know nothing of this. At a stop, the
// server just does not return from the device's hook until GDB lets the program go on. So no
// virtual time passes, and a run gives the same result with a debugger as without.
#pragma once

#include "connection.h"
#include "device.h"
#include "image_symbols.h"

struct gdb_server;

enum step_timing {
    STEP_REFUSED,
    STEP_ONLY_LOOKS,
    STEP_ACTS,
};

// What the server needs from the rest of the program.
struct gdb_host {
    // For `monitor`: one step of a script, as JSON. Both append what the user is to read.
    enum step_timing (*check_step)(const char *json, struct text_buffer *answer);
    bool (*run_step)(struct device *device, const char *json, struct text_buffer *answer);

    // Many times a second during a stop, unless it is NULL. False lets the device go on.
    bool (*keep_waiting)(void *context);
    void *context;

    bool may_kill; // GDB's `kill` cancels the driver's steps; otherwise it only detaches
};

// Takes the connection over. The device must not have run yet, and will stop before its first
// instruction, where it waits for GDB. After a debugger has left, another may come.
struct gdb_server *gdb_server_create(struct connection *connection, struct device *device,
                                     const struct image_symbols *symbols, struct gdb_host host);

// When the driver is done, and before the device is destroyed. With a `failure`, which may be NULL,
// it stops there once more. Then it tells GDB the exit status, and frees the server.
void gdb_server_finish(struct gdb_server *server, int status, const char *failure);
