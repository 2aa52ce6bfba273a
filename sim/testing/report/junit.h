// `--junit`: the results as JUnit XML, one test case a script. A check that failed or timed out is
// a failure; bad input and a stalled firmware are errors.
#pragma once

#include "result.h"

bool junit_write(const char *path, const struct result *results, size_t count,
                 struct problem *problem);
