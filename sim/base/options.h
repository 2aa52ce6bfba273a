// A command's arguments, from one table that both parses them and prints --help.
//
// Options are `--name VALUE` or `--name=VALUE` and may stand anywhere; `--` ends them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Some of the arguments. They point into argv; the caller frees `words`.
struct word_list {
    const char **words;
    size_t count;
    size_t capacity;
};

// Exactly one of `flag`, `text`, `number` and `list` is set. It keeps its value unless the
// option is given.
struct command_option {
    const char *name;       // "--seed"
    const char *value_name; // "N"; NULL for a flag
    const char *help;
    bool *flag;
    const char **text;
    uint32_t *number;
    uint32_t minimum, maximum; // of a number
    struct word_list *list;    // for an option that may be repeated
};

struct command_usage {
    const char *name;     // "run"
    const char *operands; // "SCRIPT|DIR..."; NULL if it takes none
    const char *summary;
    size_t fewest_operands, most_operands;
    const struct command_option *options;
    size_t option_count;
    bool standalone; // a program of its own, not a command of ct800-sim
};

// argv[0] is the command's name. Returns true if the command is to run. Otherwise it has printed
// the help or the mistake, and `status` is the exit status. `operands` may be NULL if there are
// none.
bool options_parse(const struct command_usage *usage, int argc, char **argv,
                   struct word_list *operands, int *status);

// Prints a mistake that the table cannot express, and returns the exit status for it.
int options_refuse(const struct command_usage *usage, const char *mistake);

// A decimal number and nothing else, within the range.
bool options_parse_number(const char *text, uint32_t minimum, uint32_t maximum, uint32_t *number);
