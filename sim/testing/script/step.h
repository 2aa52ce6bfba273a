// One step of a script, checked and ready to run. docs/scripting.md says what the verbs mean.
#pragma once

#include "condition.h"
#include "input_json.h"
#include "key_words.h"

#define STEP_UNSET INT64_C(-1)

enum verb {
    VERB_KEYS,
    VERB_MOVE,
    VERB_PRESS,
    VERB_RELEASE,
    VERB_WAIT,
    VERB_EXPECT,
    VERB_WAIT_FOR,
    VERB_NEVER,
    VERB_POWER,
    VERB_BATTERY,
    VERB_USB,
    VERB_CUT_POWER,
    VERB_FAULT,
    VERB_REPAIR,
    VERB_ALLOW_RESET,
    VERB_POSITION,
    VERB_LOAD,
    VERB_EXPORT,
    VERB_SCREENSHOT,
    VERB_PRINT,
    VERB_INCLUDE,
    VERB_COUNT
};

struct script_file;

// It points into its file's document.
struct step {
    const struct script_file *file;
    const cJSON *node;
    uint32_t number; // in its file, from 1; the two halves of a short step share theirs

    enum verb verb;
    const cJSON *value;         // the verb's
    int64_t at, after, timeout; // or STEP_UNSET

    int64_t duration;           // wait, never
    bool now;                   // keys
    enum reset_cause reset;     // allow_reset
    uint32_t game;              // load, from 1
    const char *language;       // load: of the piece letters, or NULL
    struct key_list keys;       // keys, move
    struct input_list inputs;   // the verbs that act on the board at once
    struct condition condition; // expect, wait_for, never
    const struct script_file *included;
};

// The caller has zeroed the step, sets `file`, `number` and `included`, and frees the step
// whatever the outcome.
bool step_read(const struct json_reader *reader, const cJSON *node, struct step *step);
void step_free(struct step *step);

// Its verb acts on the board at once.
bool step_is_input(const struct step *step);
