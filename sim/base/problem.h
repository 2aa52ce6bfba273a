// Why something failed, as one message for the user. A function that can fail takes a
// `struct problem *` last and returns false or NULL; whoever faces the user shows the text.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(PRINTF_DIALECT, format_index, (format_index) + 1)))

struct problem {
    char text[1024]; // UTF-8, with no final newline
};

PRINTF_LIKE(2) void problem_set(struct problem *problem, const char *format, ...);

// Sets the text and is false, for `return FAIL(problem, ...)`. A macro, so that static analysis
// sees the value.
#define FAIL(problem, ...) (problem_set(problem, __VA_ARGS__), false)

// Prints "ct800-sim: " and the text to standard error.
void problem_print(const struct problem *problem);
