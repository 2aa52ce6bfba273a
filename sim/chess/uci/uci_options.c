#include "uci_options.h"

#include "engine.h"
#include "options.h"
#include "span.h"

#include <inttypes.h>

static const char *truth_name(uint32_t value)
{
    return value != 0 ? "true" : "false";
}

static const char *level_name(uint32_t value)
{
    return engine_level_name((enum engine_level)value);
}

static const struct option_kind {
    const char *name;
    const char *type;
    uint32_t initial, least, most;
    const char *(*value_name)(uint32_t value); // NULL for a number
} kinds[UCI_OPTION_COUNT] = {
    [UCI_HASH] = {"Hash", "spin", 16, 1, 1024, NULL},
    [UCI_MULTI_PV] = {"MultiPV", "spin", 1, 1, UCI_MULTI_PV_MOST, NULL},
    [UCI_OWN_BOOK] = {"OwnBook", "check", 0, 0, 1, truth_name},
    [UCI_LEVEL] = {"Level", "combo", ENGINE_LEVEL_OFF, 0, ENGINE_LEVEL_COUNT - 1, level_name},
    [UCI_DEVICE_MHZ] = {"DeviceMHz", "spin", 0, 0, 10000, NULL},
    [UCI_THREADS] = {"Threads", "spin", 1, 1, 1, NULL},
    [UCI_MOVE_OVERHEAD] = {"Move Overhead", "spin", 0, 0, 10000, NULL},
    [UCI_PONDER] = {"Ponder", "check", 0, 0, 1, truth_name},
    [UCI_LIMIT_STRENGTH] = {"UCI_LimitStrength", "check", 0, 0, 1, truth_name},
    [UCI_ELO] = {"UCI_Elo", "spin", 1500, ENGINE_RATING_LEAST, ENGINE_RATING_MOST, NULL},
};

void uci_options_init(struct uci_options *options)
{
    for (int i = 0; i < UCI_OPTION_COUNT; i++) {
        options->values[i] = kinds[i].initial;
    }
}

int uci_options_rating(const struct uci_options *options)
{
    return options->values[UCI_LIMIT_STRENGTH] != 0 ? (int)options->values[UCI_ELO] : 0;
}

void uci_options_print(FILE *out)
{
    for (const struct option_kind *kind = kinds; kind < kinds + UCI_OPTION_COUNT; kind++) {
        fprintf(out, "option name %s type %s default ", kind->name, kind->type);
        if (kind->value_name == NULL) {
            fprintf(out, "%" PRIu32 " min %" PRIu32 " max %" PRIu32, kind->initial, kind->least,
                    kind->most);
        } else {
            fputs(kind->value_name(kind->initial), out);
        }
        for (uint32_t value = 0; kind->value_name == level_name && value <= kind->most; value++) {
            fprintf(out, " var %s", level_name(value));
        }
        fputc('\n', out);
    }
}

static bool parse_value(const struct option_kind *kind, const char *text, uint32_t *value,
                        struct problem *problem)
{
    if (kind->value_name == NULL) {
        return options_parse_number(text, kind->least, kind->most, value) ||
               FAIL(problem, "%s takes a number from %" PRIu32 " to %" PRIu32, kind->name,
                    kind->least, kind->most);
    }
    for (uint32_t choice = kind->least; choice <= kind->most; choice++) {
        if (span_is_any_case(span_of(text), kind->value_name(choice))) {
            *value = choice;
            return true;
        }
    }
    return FAIL(problem, "%s has no value '%.40s'", kind->name, text);
}

enum uci_option uci_options_find(const char *name)
{
    enum uci_option option = 0;
    while (option < UCI_OPTION_COUNT && !span_is_any_case(span_of(name), kinds[option].name)) {
        option++;
    }
    return option;
}

bool uci_options_set(struct uci_options *options, enum uci_option option, const char *value,
                     struct problem *problem)
{
    return parse_value(&kinds[option], value, &options->values[option], problem);
}
