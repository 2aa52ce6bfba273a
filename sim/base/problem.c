#include "problem.h"

#include "encoding.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void problem_set(struct problem *problem, const char *format, ...)
{
    // Through a copy, since an argument may be the old text.
    struct problem next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.text, sizeof next.text, format, arguments);
    va_end(arguments);
    encoding_mend(next.text, strlen(next.text));
    *problem = next;
}

void problem_print(const struct problem *problem)
{
    fprintf(stderr, "ct800-sim: %s\n", problem->text);
}
