#include "duration.h"

#include "json_writer.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define SECOND_PLACES 9

static const struct unit {
    const char *name;
    int64_t length;
} units[] = {
    {"us", MICROSECOND}, {"ms", MILLISECOND}, {"s", SECOND},
    {"min", MINUTE},     {"h", HOUR},         {"d", DAY},
};

// Units are too short for the usual guess by spelling. The first start that fits counts.
static const char *advice_on(const char *word)
{
    static const struct {
        const char *start;
        const char *advice;
    } guesses[] = {
        {"mil", "did you mean \"ms\"?"}, {"ms", "did you mean \"ms\"?"},
        {"mic", "did you mean \"us\"?"}, {"µ", "did you mean \"us\"?"},
        {"m", "did you mean \"min\"?"},  {"s", "did you mean \"s\"?"},
        {"h", "did you mean \"h\"?"},    {"d", "did you mean \"d\"?"},
    };
    bool one_word = strpbrk(word, "0123456789 ") == NULL;
    for (size_t i = 0; one_word && i < COUNT_OF(guesses); i++) {
        if (SDL_strncasecmp(word, guesses[i].start, strlen(guesses[i].start)) == 0) {
            return guesses[i].advice;
        }
    }
    return "give one number, and one of us, ms, s, min, h and d";
}

static const struct unit *parse_unit(const char *text, struct problem *problem)
{
    char word[32];
    snprintf(word, sizeof word, "%s", text + strspn(text, " "));
    for (size_t end = strlen(word); end > 0 && word[end - 1] == ' '; end--) {
        word[end - 1] = '\0';
    }
    size_t row = spelling_find_any_case(VOCABULARY("unit", units), word);
    if (row < COUNT_OF(units)) {
        return &units[row];
    }
    if (word[0] == '\0') {
        problem_set(problem, "the unit is missing: add us, ms, s, min, h or d");
    } else if (word[0] == ',') {
        problem_set(problem, "a duration takes a decimal point, not a comma");
    } else {
        problem_set(problem, "unknown unit \"%s\"; %s", word, advice_on(word));
    }
    return NULL;
}

bool duration_parse(const char *text, int64_t *duration, struct problem *problem)
{
    const char *digit = text + strspn(text, " ");
    const char *point = digit + strspn(digit, "0123456789");
    const char *end = *point == '.' ? point + 1 + strspn(point + 1, "0123456789") : point;
    if (end == digit || !isdigit((unsigned char)end[-1])) {
        return FAIL(problem, "a duration is a number from 0 up and a unit, such as \"5s\"");
    }
    const struct unit *unit = parse_unit(end, problem);
    if (unit == NULL) {
        return false;
    }
    *duration = 0;
    for (; digit < point && *duration <= DURATION_LIMIT; digit++) {
        *duration = *duration * 10 + (*digit - '0') * unit->length;
    }
    int64_t worth = unit->length / 10;
    for (digit = point + 1; digit < end; digit++, worth /= 10) {
        *duration += (*digit - '0') * worth;
    }
    return *duration <= DURATION_LIMIT ||
           FAIL(problem, "out of range: the longest duration is %" PRId64 "d",
                DURATION_LIMIT / DAY);
}

bool duration_read(const struct json_reader *reader, const cJSON *node, int64_t *duration)
{
    if (node == NULL) {
        return true;
    }
    if (!cJSON_IsString(node)) {
        return json_refuse_type(reader, node, "a duration with a unit, such as \"5s\"");
    }
    bool parsed = duration_parse(node->valuestring, duration, reader->problem);
    if (!parsed) {
        json_blame_value(reader, node);
    }
    return parsed;
}

void duration_append(struct text_buffer *text, int64_t duration)
{
    if (duration == 0 || (duration >= SECOND && duration % MINUTE != 0) ||
        duration % MICROSECOND != 0) {
        json_append_decimal(text, duration, SECOND_PLACES);
        text_append(text, "s");
        return;
    }
    const struct unit *unit = &units[COUNT_OF(units) - 1];
    while (duration % unit->length != 0) {
        unit--;
    }
    text_append_format(text, "%" PRId64 "%s", duration / unit->length, unit->name);
}

void duration_write(struct text_buffer *json, const char *name, int64_t duration)
{
    json_write_open(json, name, '"');
    duration_append(json, duration);
    text_append_char(json, '"');
}

void duration_append_clock(struct text_buffer *text, int64_t time)
{
    if (time >= HOUR) {
        text_append_format(text, "%" PRId64 ":%02" PRId64, time / HOUR, time % HOUR / MINUTE);
    } else {
        text_append_format(text, "%" PRId64, time / MINUTE);
    }
    text_append_format(text, ":%02" PRId64 ".%03" PRId64, time % MINUTE / SECOND,
                       time % SECOND / MILLISECOND);
}
