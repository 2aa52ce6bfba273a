// `--report`: the results as one HTML page that needs nothing else, failures first.
#pragma once

#include "result.h"

// Makes the folder, and writes index.html in it.
bool report_write(const char *folder, const struct result *results, size_t count,
                  struct problem *problem);
