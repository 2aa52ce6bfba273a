// The options of the UCI engine.
#pragma once

#include "problem.h"

#include <stdint.h>
#include <stdio.h>

#define UCI_MULTI_PV_MOST 256

enum uci_option {
    UCI_HASH, // megabytes; not used while DeviceMHz is set
    UCI_MULTI_PV,
    UCI_OWN_BOOK,   // 0 or 1
    UCI_LEVEL,      // enum engine_level
    UCI_DEVICE_MHZ, // 0 for the host's own speed and clock
    UCI_OPTION_COUNT,
};

struct uci_options {
    uint32_t values[UCI_OPTION_COUNT];
};

void uci_options_init(struct uci_options *options);

// The `option` lines of the answer to `uci`.
void uci_options_print(FILE *out);

// Letter case is ignored. A bad name or value changes nothing.
bool uci_options_set(struct uci_options *options, const char *name, const char *value,
                     struct problem *problem);
