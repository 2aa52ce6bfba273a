// Speed figures, and a node count that changes whenever the engine's play does.

#include "benchmark_command.h"

#include "allocation.h"
#include "engine.h"
#include "exit_status.h"
#include "options.h"
#include "system_time.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define DEVICE_HZ 168e6
#define DEFAULT_DEPTH 13
#define PERFT_DEPTH 5

// Openings, middlegames and endgames, in about the mix of a game.
static const char *const fens[] = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - -",
    "r2q1rk1/1p1nbppp/p2pbn2/4p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R b - -",
    "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - -",
    "2r2rk1/1b2qpp1/p3pn1p/1p6/3P4/P1NQ1N2/1P3PPP/2R1R1K1 w - -",
    "3r2k1/p4pp1/1p2q2p/2p5/2P1n3/1P2QN1P/P4PP1/4R1K1 b - -",
    "2r3k1/5pp1/p3b2p/1p1p4/3N4/2P2P2/PP4PP/3R2K1 w - -",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - -",
    "8/3k1p2/1p2p1p1/p2nP2p/P2B3P/1P3KP1/5P2/8 w - -",
    "8/pp3k2/2p3p1/3p1p2/3P1P2/2P1K1P1/PP6/8 w - -",
};

struct benchmark {
    struct engine engine;
    struct engine_memory memory;
    uint64_t nodes;
    uint64_t cycles;
};

static double cpu_seconds(void)
{
    return (double)system_time_used() / 1e9;
}

static void search_position(struct benchmark *benchmark, const char *fen, uint32_t depth)
{
    struct position position;
    fen_parse(&position, fen);
    engine_init(&benchmark->engine, &benchmark->memory);
    struct engine_request request = {
        .position = &position, .max_depth = (int)depth, .analysis = true};
    const struct engine_report *report = engine_think(&benchmark->engine, &request);
    benchmark->nodes += report->nodes;
    benchmark->cycles += report->cycles;

    char move[NOTATION_MOVE_SIZE];
    notation_write_move(report->best.moves[0], move);
    printf("%-5s %+5d %9" PRIu64 "  %s\n", move, report->best.score, report->nodes, fen);
}

static void measure_search(uint32_t depth)
{
    struct benchmark *benchmark = allocate_zeroed(1, sizeof(*benchmark));
    printf("move  score     nodes  position, at depth %" PRIu32 "\n", depth);
    double start = cpu_seconds();
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        search_position(benchmark, fens[i], depth);
    }
    double host_seconds = cpu_seconds() - start;
    double device_seconds = (double)benchmark->cycles / DEVICE_HZ;
    double nodes = (double)benchmark->nodes;
    printf("\nnode signature: %" PRIu64 "\n", benchmark->nodes);
    printf("device:         %.0f nodes/s at 168 MHz, %.0f cycles a node\n", nodes / device_seconds,
           (double)benchmark->cycles / nodes);
    printf("host:           %.0f nodes/s of CPU time\n", nodes / host_seconds);
    printf("thinking:       %.1f times real time\n", device_seconds / host_seconds);
    free(benchmark);
}

static void measure_perft(void)
{
    struct position position;
    position_set_initial(&position);
    double start = cpu_seconds();
    uint64_t leaves = rules_perft(&position, PERFT_DEPTH);
    printf("perft:          %.0f million leaves/s\n",
           (double)leaves / (cpu_seconds() - start) / 1e6);
}

int benchmark_command(int argc, char **argv)
{
    uint32_t depth = DEFAULT_DEPTH;
    const struct command_option options[] = {
        {"--depth", "N", "of each search (default 13)", .number = &depth, .minimum = 1,
         .maximum = ENGINE_MAX_DEPTH},
    };
    const struct command_usage usage = {
        .name = "bench",
        .summary = "Measure the engine's speed and print its node signature.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status = STATUS_PASSED;
    if (options_parse(&usage, argc, argv, NULL, &status)) {
        measure_search(depth);
        measure_perft();
    }
    return status;
}
