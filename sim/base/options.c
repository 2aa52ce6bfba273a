#include "options.h"

#include "allocation.h"
#include "exit_status.h"
#include "problem.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HELP_COLUMN 24

static const char *program_prefix(const struct command_usage *usage)
{
    return usage->standalone ? "" : "ct800-sim ";
}

static void print_option(const char *name, const char *value_name, const char *help)
{
    int width = printf("  %s %s", name, value_name != NULL ? value_name : "");
    printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", help);
}

static void print_help(const struct command_usage *usage)
{
    printf("Usage: %s%s [OPTION]...", program_prefix(usage), usage->name);
    if (usage->operands != NULL) {
        printf(" %s", usage->operands);
    }
    printf("\n\n%s\n\nOptions:\n", usage->summary);
    for (size_t i = 0; i < usage->option_count; i++) {
        const struct command_option *option = &usage->options[i];
        print_option(option->name, option->value_name, option->help);
    }
    print_option("--help", NULL, "show this text");
}

static bool asks_for_help(int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            return true;
        }
    }
    return false;
}

static void word_list_add(struct word_list *list, const char *word)
{
    list->words = allocate_room(list->words, &list->capacity, list->count + 1, sizeof word);
    list->words[list->count++] = word;
}

bool options_parse_number(const char *text, uint32_t minimum, uint32_t maximum, uint32_t *number)
{
    char *end;
    unsigned long long value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || value < minimum || value > maximum) {
        return false;
    }
    *number = (uint32_t)value;
    return true;
}

static const struct command_option *find_option(const struct command_usage *usage, const char *word)
{
    size_t length = strcspn(word, "=");
    for (size_t i = 0; i < usage->option_count; i++) {
        const char *name = usage->options[i].name;
        if (strncmp(name, word, length) == 0 && name[length] == '\0') {
            return &usage->options[i];
        }
    }
    return NULL;
}

static bool store_value(const struct command_option *option, const char *value,
                        struct problem *problem)
{
    if (option->text != NULL) {
        *option->text = value;
    } else if (option->list != NULL) {
        word_list_add(option->list, value);
    } else if (!options_parse_number(value, option->minimum, option->maximum, option->number)) {
        return FAIL(problem, "%s takes a whole number from %u to %u, not '%s'", option->name,
                    option->minimum, option->maximum, value);
    }
    return true;
}

// Takes the option at argv[*at], and moves `at` on if the next argument is its value.
static bool take_option(const struct command_usage *usage, int argc, char **argv, int *at,
                        struct problem *problem)
{
    const struct command_option *option = find_option(usage, argv[*at]);
    if (option == NULL) {
        return FAIL(problem, "unknown option '%s'", argv[*at]);
    }
    const char *equals = strchr(argv[*at], '=');
    if (option->flag != NULL) {
        *option->flag = true;
        return equals == NULL || FAIL(problem, "%s takes no value", option->name);
    }
    if (equals != NULL) {
        return store_value(option, equals + 1, problem);
    }
    if (*at + 1 == argc) {
        return FAIL(problem, "%s needs a value: %s", option->name, option->value_name);
    }
    return store_value(option, argv[++*at], problem);
}

static bool take_arguments(const struct command_usage *usage, int argc, char **argv,
                           struct word_list *operands, struct problem *problem)
{
    bool options_ended = false;
    for (int at = 1; at < argc; at++) {
        const char *word = argv[at];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            if (operands->count == usage->most_operands) {
                return FAIL(problem, "unexpected argument '%s'", word);
            }
            word_list_add(operands, word);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!take_option(usage, argc, argv, &at, problem)) {
            return false;
        }
    }
    return operands->count >= usage->fewest_operands ||
           FAIL(problem, "missing %s", usage->operands);
}

int options_refuse(const struct command_usage *usage, const char *mistake)
{
    const char *prefix = program_prefix(usage);
    fprintf(stderr, "%s%s: %s\n", prefix, usage->name, mistake);
    fprintf(stderr, "Try '%s%s --help'.\n", prefix, usage->name);
    return STATUS_BAD_INPUT;
}

bool options_parse(const struct command_usage *usage, int argc, char **argv,
                   struct word_list *operands, int *status)
{
    if (asks_for_help(argc, argv)) {
        print_help(usage);
        *status = STATUS_PASSED;
        return false;
    }
    struct word_list found = {0};
    struct problem problem;
    bool parsed = take_arguments(usage, argc, argv, &found, &problem);
    if (parsed && operands != NULL) {
        *operands = found;
    } else {
        free(found.words);
    }
    *status = parsed ? STATUS_PASSED : options_refuse(usage, problem.text);
    return parsed;
}
