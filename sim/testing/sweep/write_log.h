// Every input that a device got and every byte that it wrote to its backup RAM, in order.
//
// A power cut stops everything, and only the backup RAM outlives it. So the RAM after a cut at
// any byte follows from the log, and the script need not be run again for each.
#pragma once

#include "recording.h"

struct written_byte {
    uint32_t offset;
    uint8_t value;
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
    uint64_t bytes_before_last_input;
    int64_t last_byte_at;
    bool had_input, had_change; // since the last byte
};

// The device is new.
void write_log_attach(struct write_log *log, struct device *device);
void write_log_free(struct write_log *log);

// The RAM if the power fails after this many bytes of the write. With all of them, none is torn.
void write_log_cut(const struct write_log *log, const struct logged_write *write, size_t bytes,
                   struct backup_contents *contents);
