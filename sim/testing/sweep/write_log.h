// Every input that a device got and all that it wrote to its backup memory, in order.
//
// A power cut stops everything, and only that memory outlives it. So its contents after a cut at
// any point follow from the log, and the script need not be run again for each.
#pragma once

#include "recording.h"

// A byte of the RAM, or a whole register of the clock.
struct written_byte {
    int64_t time;
    uint64_t bytes_before; // of the RAM alone, as the step `cut_power` counts them
    uint32_t place;        // the offset, or the register's index
    uint32_t value;
    bool is_register;
};

// Bytes written in one go, with no input and nothing to be seen in between.
struct logged_write {
    struct backup_ram before;
    int64_t time;
    size_t first, count; // of the log's bytes
    size_t inputs_before;
    uint64_t bytes_before_last_input;
};

// Start with `struct write_log log = {0}`.
struct write_log {
    struct written_byte *bytes;
    size_t byte_count, byte_capacity;
    struct logged_write *writes;
    size_t write_count, write_capacity;
    struct recording recording; // without its setup

    struct device_observer observer;
    uint64_t ram_bytes, bytes_before_last_input;
    int64_t last_byte_at;
    bool had_input, had_change; // since the last byte
};

// The device is new.
void write_log_attach(struct write_log *log, struct device *device);
void write_log_free(struct write_log *log);

// The contents if the power fails after this many bytes of the write. The next one is torn, unless
// it is a register, which keeps its value.
void write_log_cut(const struct write_log *log, const struct logged_write *write, size_t bytes,
                   struct backup_contents *contents);
