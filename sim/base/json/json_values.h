// Takes values out of a document, strictly. Each function checks the type and the range, and on
// failure sets the reader's problem to "file:line:column: cause" and is false.
#pragma once

#include "json_document.h"
#include "spelling.h"

struct json_reader {
    const struct json_document *document;
    struct problem *problem;
};

// Sets the problem, placed at the node's value or at its member name, and is false.
#define JSON_REFUSE(reader, node, ...)                                                             \
    (problem_set((reader)->problem, __VA_ARGS__), json_blame_value(reader, node), false)
#define JSON_REFUSE_NAME(reader, node, ...)                                                        \
    (problem_set((reader)->problem, __VA_ARGS__), json_blame_name(reader, node), false)

// Places the problem that is already set.
void json_blame_value(const struct json_reader *reader, const cJSON *node);
void json_blame_name(const struct json_reader *reader, const cJSON *node);

// The same at a byte of a string's value. Past an escape the place is that of the whole string.
void json_blame_part(const struct json_reader *reader, const cJSON *node, size_t index);

// Says that the node should be what `wanted` describes, such as "a list", and is false.
bool json_refuse_type(const struct json_reader *reader, const cJSON *node, const char *wanted);

bool json_read_flag(const struct json_reader *reader, const cJSON *node, bool *flag);
bool json_read_text(const struct json_reader *reader, const cJSON *node, const char **text);
bool json_read_number(const struct json_reader *reader, const cJSON *node, double minimum,
                      double maximum, double *number);
bool json_read_whole(const struct json_reader *reader, const cJSON *node, uint32_t minimum,
                     uint32_t maximum, uint32_t *number);

// A text that is one of the known names; `row` is which.
bool json_read_choice(const struct json_reader *reader, const cJSON *node, struct vocabulary known,
                      size_t *row);

// An object whose members all have known names, each at most once. `found` has a place for each
// name, which gets that member or NULL.
bool json_read_members(const struct json_reader *reader, const cJSON *node, struct vocabulary known,
                       const cJSON **found);
