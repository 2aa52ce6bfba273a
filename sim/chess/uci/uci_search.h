// Carries out one `go` and prints its `info` and `bestmove` lines.
#pragma once

#include "engine.h"
#include "mate.h"
#include "uci_options.h"
#include "uci_parse.h"

#include <stdatomic.h>
#include <stdio.h>

struct uci_search {
    // Set before each search, and left alone while it runs.
    FILE *out;
    struct uci_options options;
    struct uci_position position;
    struct uci_go go;
    uint32_t seed;

    atomic_bool stop;

    struct engine engine;
    struct engine_memory memory;

    // The search's own.
    struct mate_solver solver;
    struct engine_line lines[UCI_MULTI_PV_MOST];
    int64_t start; // on the host's clock
    uint64_t cycles;
    uint64_t printed_nodes;
};

// An infinite search does not return before `stop` is set.
void uci_search_run(struct uci_search *search);
