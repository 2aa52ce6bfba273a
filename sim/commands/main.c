// Picks the command. Each one parses its own arguments.

#include "allocation.h"
#include "analyse_command.h"
#include "benchmark_command.h"
#include "exit_status.h"
#include "file_system.h"
#include "files.h"
#include "inspect_command.h"
#include "monkey_command.h"
#include "play_command.h"
#include "program.h"
#include "run_command.h"
#include "tidy_command.h"
#include "uci_command.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const struct command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *operands;
    const char *summary;
} commands[] = {
    {"play", play_command, "[FILE]", "open the window, with a chess file if given (the default)"},
    {"run", run_command, "SCRIPT|DIR...", "run scripts and recordings with no display"},
    {"tidy", tidy_command, "RECORDING", "print a recording as a short script to maintain"},
    {"monkey", monkey_command, "", "use the device at random and look for firmware bugs"},
    {"analyse", analyse_command, "FEN|FILE", "analyse a position"},
    {"inspect", inspect_command, "BACKUP", "show the settings and the game in a backup file"},
    {"uci", uci_command, "", "be an engine for a chess GUI"},
    {"bench", benchmark_command, "", "measure speed and print the engine's node signature"},
};

static int print_help(void)
{
    puts("Usage: ct800-sim [COMMAND] [OPTION]...\n\n"
         "The CT800 chess computer as a desktop program.\n\n"
         "Commands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        printf("  %-8s%-15s%s\n", commands[i].name, commands[i].operands, commands[i].summary);
    }
    puts("\n'ct800-sim COMMAND --help' lists a command's options; --version prints the version.\n\n"
         "Exit status: 0 passed, 1 a check failed or timed out, 2 bad usage or input,\n"
         "3 the firmware crashed or stalled, or the simulator failed.");
    return STATUS_PASSED;
}

// Anything else that is no command is for `play`: an option, or the name of a file.
static bool is_mistyped_command(const char *word)
{
    return word[0] != '-' && strchr(word, '.') == NULL && path_name(word) == word &&
           !file_exists(word);
}

static int dispatch(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "-";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        return print_help();
    }
    if (strcmp(first, "--version") == 0) {
        puts("ct800-sim " CT800_VERSION);
        return STATUS_PASSED;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(first, commands[i].name) == 0) {
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    if (is_mistyped_command(first)) {
        fprintf(stderr, "ct800-sim: '%s' is neither a command nor a file\n", first);
        fputs("Try 'ct800-sim --help'.\n", stderr);
        return STATUS_BAD_INPUT;
    }
    return play_command(argc, argv);
}

int main(int argc, char **argv)
{
    return program_run(dispatch, argc, argv);
}
