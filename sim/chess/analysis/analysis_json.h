// The results of analysis.h as JSON. docs/analysis.md lists the members.
#pragma once

#include "analysis.h"
#include "review.h"
#include "text_buffer.h"

// Appends the function's result to an open object, as one member that is named for the function.
void analysis_write_json(const struct analysis *analysis, struct text_buffer *json);

// Appends a finished review to an open object, as the members `review` and `summary`.
void analysis_write_review_json(const struct review *review, struct text_buffer *json);
