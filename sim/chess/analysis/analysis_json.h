// The results of analysis.h as JSON. docs/analysis.md lists the members.
#pragma once

#include "analysis.h"
#include "text_buffer.h"

// Appends the function's result to an open object, as one member that is named for the function.
void analysis_write_json(const struct analysis *analysis, struct text_buffer *json);
