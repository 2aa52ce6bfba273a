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
    atomic_bool is_pondering; // and so on the opponent's time

    struct engine engine;
    struct engine_memory memory;

    // The search's own.
    struct mate_solver solver;
    struct engine_line lines[UCI_MULTI_PV_MOST];
    int64_t start; // on the host's clock
    uint64_t cycles;
    uint32_t pondered_ms;
    chess_move expected_reply;
    uint64_t printed_nodes; // of the last lines, unless one was short of its mate
};

// An infinite search does not return before `stop` is set. Nor does one that is still pondering,
// and that one gives no move.
void uci_search_run(struct uci_search *search);
