// A script's `setup`: how the device is before its first power-on.
#pragma once

#include "backup_ram.h"
#include "input_json.h"

#define SETUP_DEFAULT_SEED 1

struct setup {
    uint32_t seed;
    enum power_source power;
    int64_t key_bounce;
    bool invariants; // whether to watch them
    bool has_backup;
    struct backup_contents backup;
    struct input_list inputs; // the battery and the faults
};

// A NULL node gives the defaults. The caller frees `inputs`, whatever the outcome.
bool setup_read(const struct json_reader *reader, const cJSON *node, struct setup *setup);
