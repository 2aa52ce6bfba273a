#include "json_syntax.h"

#include "allocation.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HEX_DIGITS "0123456789abcdefABCDEF"
#define LONGEST_NUMBER 60 // cJSON reads no more than 63 characters of one

struct scanner {
    const char *text, *at, *end;
    uint32_t line;
    struct json_spans *spans;
    struct problem *problem;
};

// What people write that is not JSON.
static const struct {
    const char *start;
    const char *advice;
} habits[] = {
    {"//", "JSON has no comments; use a \"comment\" member"},
    {"/*", "JSON has no comments; use a \"comment\" member"},
    {"#", "JSON has no comments; use a \"comment\" member"},
    {"'", "text takes double quotes, not single ones"},
    {"\u201C", "text takes straight double quotes, not curly ones"},
    {"\u201D", "text takes straight double quotes, not curly ones"},
    {"\u201E", "text takes straight double quotes, not curly ones"},
    {"\u00A0", "this is a no-break space; use a plain one"},
};

static const char *const literals[] = {"true", "false", "null"};

static bool scan_value(struct scanner *scanner, struct json_span span, int depth);

bool json_syntax_ends_line(const char *character)
{
    return character[0] == '\n' || (character[0] == '\r' && character[1] != '\n');
}

static uint32_t offset_of(const struct scanner *scanner)
{
    return (uint32_t)(scanner->at - scanner->text);
}

static void skip_space(struct scanner *scanner)
{
    for (size_t left = strspn(scanner->at, " \t\r\n"); left > 0; left--) {
        scanner->line += json_syntax_ends_line(scanner->at++);
    }
}

static bool take(struct scanner *scanner, char character)
{
    bool found = *scanner->at == character;
    scanner->at += found;
    return found;
}

static bool fail_expecting(const struct scanner *scanner, const char *wanted)
{
    if (scanner->at == scanner->end) {
        return FAIL(scanner->problem, "expected %s, but the text ends here", wanted);
    }
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        if (strncmp(scanner->at, habits[i].start, strlen(habits[i].start)) == 0) {
            return FAIL(scanner->problem, "%s", habits[i].advice);
        }
    }
    return FAIL(scanner->problem, "expected %s", wanted);
}

// The code of the \uXXXX that starts here, or -1.
static long unicode_escape(const char *at)
{
    if (strncmp(at, "\\u", 2) != 0 || strspn(at + 2, HEX_DIGITS) < 4) {
        return -1;
    }
    char digits[] = {at[2], at[3], at[4], at[5], '\0'};
    return strtol(digits, NULL, 16);
}

static bool is_surrogate(long code, long first)
{
    return code >= first && code < first + 0x400;
}

static bool scan_escape(struct scanner *scanner)
{
    const size_t unicode_length = strlen("\\u0000");
    long code = unicode_escape(scanner->at);
    if (code == 0) {
        return FAIL(scanner->problem, "text cannot hold \\u0000");
    }
    if (is_surrogate(code, 0xD800) &&
        is_surrogate(unicode_escape(scanner->at + unicode_length), 0xDC00)) {
        scanner->at += 2 * unicode_length;
    } else if (is_surrogate(code, 0xD800) || is_surrogate(code, 0xDC00)) {
        return FAIL(scanner->problem, "this is half of a surrogate pair");
    } else if (code > 0) {
        scanner->at += unicode_length;
    } else if (scanner->at[1] != '\0' && strchr("\"\\/bfnrt", scanner->at[1]) != NULL) {
        scanner->at += 2;
    } else {
        return FAIL(scanner->problem, "unknown escape; write a backslash as \\\\");
    }
    return true;
}

static bool scan_string(struct scanner *scanner)
{
    const char *opening = scanner->at++;
    while (!take(scanner, '"')) {
        if (scanner->at == scanner->end || *scanner->at == '\n' || *scanner->at == '\r') {
            scanner->at = opening;
            return FAIL(scanner->problem, "this text has no closing quote on its line");
        }
        if ((unsigned char)*scanner->at < ' ') {
            return FAIL(scanner->problem, "a tab or other control character must be escaped");
        }
        if (*scanner->at != '\\') {
            scanner->at++;
        } else if (!scan_escape(scanner)) {
            return false;
        }
    }
    return true;
}

static bool take_digits(struct scanner *scanner)
{
    size_t count = strspn(scanner->at, DIGITS);
    scanner->at += count;
    return count > 0;
}

static bool take_exponent(struct scanner *scanner)
{
    if (!take(scanner, '+')) {
        take(scanner, '-');
    }
    return take_digits(scanner);
}

static bool scan_number(struct scanner *scanner)
{
    const char *start = scanner->at;
    take(scanner, '-');
    bool sound = (take(scanner, '0') || take_digits(scanner)) &&
                 (!take(scanner, '.') || take_digits(scanner)) &&
                 (!(take(scanner, 'e') || take(scanner, 'E')) || take_exponent(scanner));
    char next = *scanner->at;
    if (sound && next == ',' && isdigit((unsigned char)scanner->at[1])) {
        return FAIL(scanner->problem, "a number takes a decimal point, not a comma");
    }
    if (sound && !isalnum((unsigned char)next) && scanner->at - start <= LONGEST_NUMBER) {
        return true;
    }
    scanner->at = start;
    return FAIL(scanner->problem, "this is not a number; text and durations take double quotes");
}

static bool scan_literal(struct scanner *scanner)
{
    for (size_t i = 0; i < COUNT_OF(literals); i++) {
        size_t length = strlen(literals[i]);
        if (strncmp(scanner->at, literals[i], length) == 0) {
            scanner->at += length;
            return true;
        }
        if (SDL_strncasecmp(scanner->at, literals[i], length) == 0) {
            return FAIL(scanner->problem, "write %s in small letters", literals[i]);
        }
    }
    bool word = isalpha((unsigned char)*scanner->at);
    return fail_expecting(scanner, word ? "a value; text takes double quotes" : "a value");
}

static bool scan_name(struct scanner *scanner)
{
    if (*scanner->at != '"') {
        return fail_expecting(scanner, "a member name in double quotes");
    }
    if (!scan_string(scanner)) {
        return false;
    }
    skip_space(scanner);
    bool colon = take(scanner, ':') || fail_expecting(scanner, "':' after the member name");
    if (colon) {
        skip_space(scanner);
    }
    return colon;
}

static bool scan_items(struct scanner *scanner, char closing, int depth)
{
    if (depth == JSON_DEPTH_LIMIT) {
        return FAIL(scanner->problem, "nested deeper than the limit of %d", JSON_DEPTH_LIMIT);
    }
    scanner->at++;
    skip_space(scanner);
    while (!take(scanner, closing)) {
        struct json_span span = {.name = offset_of(scanner), .line = scanner->line};
        if ((closing == '}' && !scan_name(scanner)) || !scan_value(scanner, span, depth + 1)) {
            return false;
        }
        const char *comma = scanner->at;
        if (*comma != closing && !take(scanner, ',')) {
            return fail_expecting(scanner, closing == '}' ? "',' or '}'" : "',' or ']'");
        }
        skip_space(scanner);
        if (*comma == ',' && *scanner->at == closing) {
            scanner->at = comma;
            return FAIL(scanner->problem, "JSON allows no comma before '%c'", closing);
        }
    }
    return true;
}

static bool scan_by_kind(struct scanner *scanner, int depth)
{
    char first = *scanner->at;
    if (first == '{' || first == '[') {
        return scan_items(scanner, first == '{' ? '}' : ']', depth);
    }
    if (first == '"') {
        return scan_string(scanner);
    }
    bool number = first == '-' || isdigit((unsigned char)first);
    return number ? scan_number(scanner) : scan_literal(scanner);
}

// Also skips the space that follows.
static bool scan_value(struct scanner *scanner, struct json_span span, int depth)
{
    struct json_spans *spans = scanner->spans;
    if (spans->count == JSON_VALUE_LIMIT) {
        return FAIL(scanner->problem, "more values than the limit of %d", JSON_VALUE_LIMIT);
    }
    size_t index = spans->count++;
    spans->items = allocate_room(spans->items, &spans->capacity, spans->count, sizeof span);
    span.start = offset_of(scanner);
    if (!scan_by_kind(scanner, depth)) {
        return false;
    }
    span.end = offset_of(scanner);
    spans->items[index] = span;
    skip_space(scanner);
    return true;
}

bool json_syntax_check(const char *text, size_t length, struct json_spans *spans, size_t *offset,
                       struct problem *problem)
{
    struct scanner scanner = {text, text, text + length, 1, spans, problem};
    skip_space(&scanner);
    struct json_span span = {.name = offset_of(&scanner), .line = scanner.line};
    bool sound = scan_value(&scanner, span, 0) &&
                 (scanner.at == scanner.end || fail_expecting(&scanner, "nothing after the value"));
    *offset = offset_of(&scanner);
    return sound;
}
