// The results of analysis.h as JSON. docs/analysis.md lists the members.
#pragma once

#include "analysis.h"

#include <cJSON.h>

// Adds the function's result to the object, as one member that is named for the function.
void analysis_add_json(const struct analysis *analysis, cJSON *object);
