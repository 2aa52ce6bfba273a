// Gives each problem of an EPD file to the mate solver, and prints what it would cost the device.
//
// A problem passes if the solver finds the mate at the depth of its `dm` operation, and none at one
// less. Positions that state no depth, or more than the limit given, are skipped.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chess.h"
#include "chess_file.h"
#include "mate.h"

#define DEPTH_REMARK "Mate in "
#define DEVICE_HASH_BYTES 117000
#define DEVICE_HZ 168e6
#define DEFAULT_LIMIT 4
#define EXIT_USAGE 2

struct tally {
    int passed, failed;
};

static bool add_cycles(void *context, uint32_t cycles)
{
    *(double *)context += cycles;
    return false;
}

// Returns the device's time in seconds.
static double solve(const struct position *position, int depth, struct mate_result *result)
{
    static struct mate_solver solver;
    static uint8_t memory[DEVICE_HASH_BYTES];
    double cycles = 0;
    struct mate_request request = {.depth = depth,
                                   .memory = memory,
                                   .memory_size = sizeof memory,
                                   .poll = add_cycles,
                                   .context = &cycles};
    mate_solve(&solver, position, &request, result);
    return cycles / DEVICE_HZ;
}

static bool check_problem(const struct position *position, int depth)
{
    struct mate_result shorter = {0};
    struct mate_result result;
    if (depth > 1) {
        solve(position, depth - 1, &shorter);
    }
    double seconds = solve(position, depth, &result);
    bool passed = result.moves == depth && shorter.moves == 0;
    printf("%s  dm %d  %9.3f s ", passed ? "ok  " : "FAIL", depth, seconds);
    for (int i = 0; i < result.length; i++) {
        char text[NOTATION_MOVE_SIZE];
        notation_write_move(result.line[i], text);
        printf(" %s", text);
    }
    putchar('\n');
    return passed;
}

// The reader gives the `dm` operation as a comment. 0 if there is none.
static long stated_depth(const struct chess_game *game)
{
    const char *remark = strstr(chess_game_comment(game, 0), DEPTH_REMARK);
    return remark != NULL ? strtol(remark + strlen(DEPTH_REMARK), NULL, 10) : 0;
}

static bool check_file(const char *path, long limit, struct tally *tally, struct problem *problem)
{
    bool more = true;
    for (size_t number = 1; more; number++) {
        struct chess_game game;
        if (!chess_file_read(path, number, &game, problem)) {
            return false;
        }
        long depth = stated_depth(&game);
        if (depth >= 1 && depth <= limit) {
            printf("%4zu  ", number);
            bool passed = check_problem(&game.plies[0].position, (int)depth);
            tally->passed += passed;
            tally->failed += !passed;
            fflush(stdout);
        }
        more = game.has_next;
        chess_game_free(&game);
    }
    return true;
}

int main(int argc, char **argv)
{
    long limit = argc == 3 ? strtol(argv[2], NULL, 10) : DEFAULT_LIMIT;
    if (argc < 2 || argc > 3 || limit < 1 || limit > MATE_DEPTH_MAX) {
        fputs("usage: solve_mates FILE.epd [LONGEST MATE, 1 to 8]\n", stderr);
        return EXIT_USAGE;
    }
    struct tally tally = {0};
    struct problem problem;
    if (!check_file(argv[1], limit, &tally, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return EXIT_USAGE;
    }
    printf("%d passed, %d failed\n", tally.passed, tally.failed);
    return tally.passed > 0 && tally.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
