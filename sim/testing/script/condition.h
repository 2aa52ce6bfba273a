// What `expect`, `wait_for` and `never` ask of the device's state. All its members must hold.
#pragma once

#include "json_values.h"
#include "state_json.h"

// A condition is taken apart into checks, each of one JSON value: a list of texts or of rows
// gives one for each item.
enum check_kind {
    CHECK_SHOWN,     // the text is in some row
    CHECK_NOT_SHOWN, // in none
    CHECK_ROW,
    CHECK_FLAG,
    CHECK_NUMBER,
    CHECK_FEN,
    CHECK_NOT_FEN,
};

struct check {
    enum check_kind kind;
    int part; // the row, from 0, or else the enum state_member
    const cJSON *wanted;
};

struct condition {
    struct check *checks; // the caller frees it, also after a failure
    size_t count;
    size_t capacity;
};

bool condition_read(const struct json_reader *reader, const cJSON *node,
                    struct condition *condition);
void condition_add(struct condition *condition, struct check check);

// The first such check, or NULL.
const struct check *condition_find(const struct condition *condition, enum check_kind kind,
                                   int part);

enum truth {
    TRUTH_FAILS,
    TRUTH_HOLDS,
    TRUTH_UNKNOWN, // all else holds, but a check is blind
};

enum truth condition_judge(const struct condition *condition, const struct device_state *state);

// It is about the position, and no game is known, or not that much of it. Such a check does not
// hold.
bool check_is_blind(const struct check *check, const struct device_state *state);
bool check_holds(const struct check *check, const struct device_state *state);
