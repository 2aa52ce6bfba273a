// Gives each problem of an EPD file to the mate solver, and prints what it would cost the device.
//
// A problem passes if the solver finds the mate at the depth of its `dm` operation, and none at one
// less. Lines that state no depth, or more than the limit given, are skipped.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chess.h"
#include "mate.h"

#define ROW_SIZE 1024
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

// The depth that the row states, or 0.
static long stated_depth(const char *row)
{
    const char *operation = strstr(row, " dm ");
    return operation != NULL ? strtol(operation + strlen(" dm "), NULL, 10) : 0;
}

// Cuts the row after its four fields.
static const char *parse_position(char *row, struct position *position)
{
    char *end = row;
    for (int field = 0; field < 4; field++) {
        end += strspn(end, " \t");
        end += strcspn(end, " \t");
    }
    *end = '\0';
    return fen_parse(position, row);
}

static struct tally check_file(FILE *file, long limit)
{
    struct tally tally = {0};
    char row[ROW_SIZE];
    for (int number = 1; fgets(row, sizeof row, file) != NULL; number++) {
        if (strchr(row, '\n') == NULL && feof(file) == 0) {
            printf("%4d  FAIL  not a line of text under %d bytes\n", number, ROW_SIZE);
            tally.failed++;
            break;
        }
        long depth = stated_depth(row);
        if (depth < 1 || depth > limit) {
            continue;
        }
        printf("%4d  ", number);
        struct position position;
        const char *fault = parse_position(row, &position);
        if (fault != NULL) {
            printf("FAIL  %s\n", fault);
        }
        bool passed = fault == NULL && check_problem(&position, (int)depth);
        tally.passed += passed;
        tally.failed += !passed;
        fflush(stdout);
    }
    return tally;
}

int main(int argc, char **argv)
{
    long limit = argc == 3 ? strtol(argv[2], NULL, 10) : DEFAULT_LIMIT;
    if (argc < 2 || argc > 3 || limit < 1 || limit > MATE_DEPTH_MAX) {
        fputs("usage: solve_mates FILE.epd [LONGEST MATE, 1 to 8]\n", stderr);
        return EXIT_USAGE;
    }
    FILE *file = fopen(argv[1], "r");
    if (file == NULL) {
        perror(argv[1]);
        return EXIT_USAGE;
    }
    struct tally tally = check_file(file, limit);
    fclose(file);
    printf("%d passed, %d failed\n", tally.passed, tally.failed);
    return tally.passed > 0 && tally.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
