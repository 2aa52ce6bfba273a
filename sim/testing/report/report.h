// `--report`: the results as one HTML page that needs nothing else, failures first.
#pragma once

#include "result.h"

// The caller frees it.
char *report_page_path(const char *folder);

// Makes the folder, and writes the page in it.
bool report_write(const char *folder, const struct result *results, size_t count,
                  struct problem *problem);
