// The options of the UCI engine.
#pragma once

#include "problem.h"

#include <stdint.h>
#include <stdio.h>

#define UCI_MULTI_PV_MOST 256

enum uci_option {
    UCI_HASH, // megabytes; not used while DeviceMHz is set
    UCI_MULTI_PV,
    UCI_OWN_BOOK,       // 0 or 1
    UCI_LEVEL,          // enum engine_level
    UCI_DEVICE_MHZ,     // 0 for the host's own speed and clock
    UCI_THREADS,        // always 1, but clients set it without asking
    UCI_MOVE_OVERHEAD,  // milliseconds that each move loses on its way to the clock
    UCI_PONDER,         // 0 or 1
    UCI_LIMIT_STRENGTH, // 0 or 1
    UCI_ELO,            // not used without UCI_LIMIT_STRENGTH
    UCI_OPTION_COUNT,
};

struct uci_options {
    uint32_t values[UCI_OPTION_COUNT];
};

void uci_options_init(struct uci_options *options);

// The rating to play at, or 0 for none.
int uci_options_rating(const struct uci_options *options);

// The `option` lines of the answer to `uci`.
void uci_options_print(FILE *out);

// Letter case is ignored. UCI_OPTION_COUNT if there is no such option.
enum uci_option uci_options_find(const char *name);

// A bad value changes nothing.
bool uci_options_set(struct uci_options *options, enum uci_option option, const char *value,
                     struct problem *problem);
