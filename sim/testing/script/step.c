#include "step.h"

#include "duration.h"

#include <stdlib.h>

// The members of a step that are not verbs. They follow the verbs in `members`.
enum modifier {
    MODIFIER_COMMENT = VERB_COUNT,
    MODIFIER_AT,
    MODIFIER_AFTER,
    MODIFIER_SHOWS,
    MODIFIER_TIMEOUT,
    MODIFIER_NOW,
    MODIFIER_FOR,
    MODIFIER_GAME,
    MODIFIER_LANGUAGE,
    MODIFIER_OFFSET,
    MODIFIER_BIT,
    MEMBER_COUNT
};

struct reading {
    const struct json_reader *reader;
    const cJSON *found[MEMBER_COUNT];
    struct step *step;
};

static bool read_keys(const struct reading *reading)
{
    struct step *step = reading->step;
    const cJSON *now = reading->found[MODIFIER_NOW];
    return key_words_read_keys(reading->reader, step->value, &step->keys) &&
           (now == NULL || json_read_flag(reading->reader, now, &step->now));
}

static bool read_move(const struct reading *reading)
{
    return key_words_read_moves(reading->reader, reading->step->value, &reading->step->keys);
}

static bool read_press_or_release(const struct reading *reading)
{
    struct step *step = reading->step;
    enum input_kind kind = step->verb == VERB_PRESS ? INPUT_PRESS : INPUT_RELEASE;
    bool read = key_words_read_keys(reading->reader, step->value, &step->keys);
    for (size_t i = 0; i < step->keys.count; i++) {
        input_list_add(&step->inputs, (struct board_input){kind, .key = step->keys.keys[i]});
    }
    return read;
}

static bool read_wait(const struct reading *reading)
{
    return duration_read(reading->reader, reading->step->value, &reading->step->duration);
}

static bool read_condition(const struct reading *reading)
{
    return condition_read(reading->reader, reading->step->value, &reading->step->condition);
}

static bool read_never(const struct reading *reading)
{
    const cJSON *length = reading->found[MODIFIER_FOR];
    return read_condition(reading) &&
           (length != NULL || JSON_REFUSE_NAME(reading->reader, reading->step->value,
                                               "\"never\" needs \"for\" with a duration")) &&
           duration_read(reading->reader, length, &reading->step->duration);
}

static bool read_fault(const struct reading *reading)
{
    return input_json_read_fault(reading->reader, reading->step->value,
                                 reading->found[MODIFIER_OFFSET], reading->found[MODIFIER_BIT],
                                 &reading->step->inputs);
}

static bool read_text(const struct reading *reading)
{
    const cJSON *value = reading->step->value;
    const char *text;
    return json_read_text(reading->reader, value, &text) &&
           (text[0] != '\0' ||
            JSON_REFUSE(reading->reader, value, "\"%s\" is empty", value->string));
}

static bool read_load(const struct reading *reading)
{
    const cJSON *game = reading->found[MODIFIER_GAME];
    const cJSON *language = reading->found[MODIFIER_LANGUAGE];
    reading->step->game = 1;
    return read_text(reading) &&
           (language == NULL ||
            json_read_text(reading->reader, language, &reading->step->language)) &&
           (game == NULL ||
            json_read_whole(reading->reader, game, 1, UINT32_MAX, &reading->step->game));
}

static bool read_print(const struct reading *reading)
{
    static const char *const printable[] = {"state"};
    size_t row;
    return json_read_choice(reading->reader, reading->step->value,
                            VOCABULARY("thing to print", printable), &row);
}

static bool read_allow_reset(const struct reading *reading)
{
    static const char *const causes[] = {
        [RESET_WATCHDOG] = "watchdog", [RESET_SOFTWARE] = "software"};
    size_t row = 0;
    bool read = json_read_choice(reading->reader, reading->step->value,
                                 VOCABULARY("cause of a reset", causes), &row);
    reading->step->reset = (enum reset_cause)row;
    return read;
}

// A verb has `read`, or `read_inputs` if its value is all that it needs. A modifier that belongs
// to one verb has `only_with`.
static const struct member {
    const char *name;
    bool (*read)(const struct reading *reading);
    bool (*read_inputs)(const struct json_reader *, const cJSON *, struct input_list *);
    const struct member *only_with;
} members[MEMBER_COUNT] = {
    [VERB_KEYS] = {"keys", .read = read_keys},
    [VERB_MOVE] = {"move", .read = read_move},
    [VERB_PRESS] = {"press", .read = read_press_or_release},
    [VERB_RELEASE] = {"release", .read = read_press_or_release},
    [VERB_WAIT] = {"wait", .read = read_wait},
    [VERB_EXPECT] = {"expect", .read = read_condition},
    [VERB_WAIT_FOR] = {"wait_for", .read = read_condition},
    [VERB_NEVER] = {"never", .read = read_never},
    [VERB_POWER] = {"power", .read_inputs = input_json_read_power},
    [VERB_BATTERY] = {"battery", .read_inputs = input_json_read_battery},
    [VERB_USB] = {"usb", .read_inputs = input_json_read_usb},
    [VERB_CUT_POWER] = {"cut_power", .read_inputs = input_json_read_cut_power},
    [VERB_FAULT] = {"fault", .read = read_fault},
    [VERB_REPAIR] = {"repair", .read_inputs = input_json_read_repair},
    [VERB_ALLOW_RESET] = {"allow_reset", .read = read_allow_reset},
    [VERB_POSITION] = {"position", .read = read_text},
    [VERB_LOAD] = {"load", .read = read_load},
    [VERB_EXPORT] = {"export", .read = read_text},
    [VERB_SCREENSHOT] = {"screenshot", .read = read_text},
    [VERB_PRINT] = {"print", .read = read_print},
    [VERB_INCLUDE] = {"include", .read = read_text},
    [MODIFIER_COMMENT] = {.name = "comment"},
    [MODIFIER_AT] = {.name = "at"},
    [MODIFIER_AFTER] = {.name = "after"},
    [MODIFIER_SHOWS] = {.name = "shows"},
    [MODIFIER_TIMEOUT] = {.name = "timeout"},
    [MODIFIER_NOW] = {"now", .only_with = &members[VERB_KEYS]},
    [MODIFIER_FOR] = {"for", .only_with = &members[VERB_NEVER]},
    [MODIFIER_GAME] = {"game", .only_with = &members[VERB_LOAD]},
    [MODIFIER_LANGUAGE] = {"language", .only_with = &members[VERB_LOAD]},
    [MODIFIER_OFFSET] = {"offset", .only_with = &members[VERB_FAULT]},
    [MODIFIER_BIT] = {"bit", .only_with = &members[VERB_FAULT]},
};

static bool find_verb(const struct reading *reading)
{
    struct step *step = reading->step;
    for (const cJSON *member = step->node->child; member != NULL; member = member->next) {
        size_t row = spelling_find(VOCABULARY("member", members), member->string);
        if (row >= VERB_COUNT) {
            continue;
        }
        if (step->value != NULL) {
            return JSON_REFUSE_NAME(reading->reader, member,
                                    "a step has one verb; give \"%s\" and \"%s\" a step each",
                                    step->value->string, member->string);
        }
        step->verb = (enum verb)row;
        step->value = member;
    }
    return step->value != NULL ||
           JSON_REFUSE(reading->reader, step->node,
                       "this step has no verb, such as \"keys\", \"wait\" or \"expect\"");
}

static bool read_modifiers(const struct reading *reading)
{
    const cJSON *const *found = reading->found;
    for (size_t row = VERB_COUNT; row < MEMBER_COUNT; row++) {
        const struct member *verb = members[row].only_with;
        if (found[row] != NULL && verb != NULL && verb != &members[reading->step->verb]) {
            return JSON_REFUSE_NAME(reading->reader, found[row],
                                    "in a step, \"%s\" goes only with \"%s\"", members[row].name,
                                    verb->name);
        }
    }
    const char *comment;
    return (found[MODIFIER_COMMENT] == NULL ||
            json_read_text(reading->reader, found[MODIFIER_COMMENT], &comment)) &&
           duration_read(reading->reader, found[MODIFIER_AT], &reading->step->at) &&
           duration_read(reading->reader, found[MODIFIER_TIMEOUT], &reading->step->timeout);
}

bool step_is_input(const struct step *step)
{
    return step->verb == VERB_PRESS || step->verb == VERB_RELEASE || step->verb == VERB_FAULT ||
           members[step->verb].read_inputs != NULL;
}

static bool read_short_form(const struct reading *reading)
{
    const struct json_reader *reader = reading->reader;
    const cJSON *after = reading->found[MODIFIER_AFTER];
    const cJSON *shows = reading->found[MODIFIER_SHOWS];
    if (after == NULL) {
        return shows == NULL || JSON_REFUSE_NAME(reader, shows, "\"shows\" needs \"after\"");
    }
    if (!step_is_input(reading->step) || reading->found[MODIFIER_AT] != NULL) {
        return JSON_REFUSE_NAME(reader, after,
                                "\"after\" is for the inputs of a recording, in place of \"at\"; "
                                "a step \"wait\" makes a pause");
    }
    return duration_read(reader, after, &reading->step->after) &&
           (shows == NULL || condition_read(reader, shows, &reading->step->condition));
}

bool step_read(const struct json_reader *reader, const cJSON *node, struct step *step)
{
    step->node = node;
    step->at = STEP_UNSET;
    step->after = STEP_UNSET;
    step->timeout = STEP_UNSET;
    struct reading reading = {.reader = reader, .step = step};
    if (!json_read_members(reader, node, VOCABULARY("member", members), reading.found) ||
        !find_verb(&reading) || !read_modifiers(&reading) || !read_short_form(&reading)) {
        return false;
    }
    const struct member *verb = &members[step->verb];
    return verb->read != NULL ? verb->read(&reading)
                              : verb->read_inputs(reader, step->value, &step->inputs);
}

void step_free(struct step *step)
{
    free(step->keys.keys);
    free(step->inputs.inputs);
    free(step->condition.checks);
}
