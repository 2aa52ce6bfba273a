// Each test file is one Check suite and one program. It ends with TEST_MAIN(first, second, ...).
// A test that is missing from the list is an unused variable, which the compiler reports.
#pragma once

#include <check.h>
#include <stddef.h>

#define TEST_MAIN(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const TTest *const tests[] = {__VA_ARGS__, NULL};                                          \
        return suite_run(__FILE__, tests);                                                         \
    }

// Runs the tests up to the NULL and returns the exit status. Running none is a failure.
int suite_run(const char *name, const TTest *const *tests);
