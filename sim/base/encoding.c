#include "encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

static const struct {
    const char *name;
    const char *mark;
} forms[] = {
    [TEXT_UTF_8] = {"UTF-8", ""},
    [TEXT_UTF_8_WITH_MARK] = {"UTF-8", "\xEF\xBB\xBF"},
    [TEXT_UTF_16_LITTLE] = {"UTF-16LE", "\xFF\xFE"},
    [TEXT_UTF_16_BIG] = {"UTF-16BE", "\xFE\xFF"},
    [TEXT_OTHER] = {NULL, ""},
};

// Converts until the input ends or has no meaning, and moves it on to there. `output` may be NULL.
static void convert_run(iconv_t converter, char **input, size_t *left, struct text_buffer *output)
{
    for (bool more = *left > 0; more;) {
        char chunk[4096];
        char *end = chunk;
        size_t room = sizeof chunk;
        more = iconv(converter, input, left, &end, &room) == SIZE_MAX && errno == E2BIG;
        if (output != NULL) {
            text_append_bytes(output, chunk, sizeof chunk - room);
        }
    }
}

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

size_t encoding_valid_length(const char *bytes, size_t length)
{
    // UTF-16 can hold just the valid characters. From UTF-8 to itself, glibc lets others through.
    iconv_t converter = iconv_open("UTF-16LE", "UTF-8");
    if (!is_open(converter)) {
        return length;
    }
    char *input = (char *)bytes;
    size_t left = length;
    convert_run(converter, &input, &left, NULL);
    iconv_close(converter);
    return length - left;
}

void encoding_mend(char *bytes, size_t length)
{
    size_t at = encoding_valid_length(bytes, length);
    while (at < length) {
        bytes[at] = '?';
        at += encoding_valid_length(bytes + at, length - at);
    }
}

static size_t mark_length(const struct text_buffer *text, enum text_form form)
{
    size_t length = strlen(forms[form].mark);
    return strncmp(text_string(text), forms[form].mark, length) == 0 ? length : 0;
}

enum text_form encoding_detect(const struct text_buffer *text)
{
    for (enum text_form form = TEXT_UTF_8; form < TEXT_OTHER; form++) {
        if (mark_length(text, form) > 0) {
            return form;
        }
    }
    const char *bytes = text_string(text);
    if (text->length >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? TEXT_UTF_16_BIG : TEXT_UTF_16_LITTLE;
    }
    return encoding_valid_length(bytes, text->length) == text->length ? TEXT_UTF_8 : TEXT_OTHER;
}

struct conversion {
    const char *from;
    const char *to;
    size_t unit;            // bytes to skip where the input has no meaning
    const char *substitute; // what to write for them
};

static bool convert(const struct conversion *how, char *input, size_t left,
                    struct text_buffer *output, struct problem *problem)
{
    iconv_t converter = iconv_open(how->to, how->from);
    if (!is_open(converter)) {
        return FAIL(problem, "this system cannot convert text from %s to %s", how->from, how->to);
    }
    convert_run(converter, &input, &left, output);
    while (left > 0) {
        size_t skipped = how->unit < left ? how->unit : left;
        input += skipped;
        left -= skipped;
        text_append(output, how->substitute);
        convert_run(converter, &input, &left, output);
    }
    iconv_close(converter);
    return true;
}

// Replaces the text with `prefix` and the conversion of what follows the first `skip` bytes.
static bool replace(struct text_buffer *text, size_t skip, const char *prefix,
                    const struct conversion *how, struct problem *problem)
{
    struct text_buffer result = {0};
    text_append(&result, prefix);
    text_append(text, "");
    if (!convert(how, text->bytes + skip, text->length - skip, &result, problem)) {
        text_free(&result);
        return false;
    }
    text_free(text);
    *text = result;
    return true;
}

bool encoding_decode(struct text_buffer *text, const char *fallback, struct problem *problem)
{
    enum text_form form = encoding_detect(text);
    if (form == TEXT_UTF_8) {
        return true;
    }
    struct conversion how = {
        .from = form == TEXT_OTHER ? fallback : forms[form].name,
        .to = "UTF-8",
        .unit = form == TEXT_UTF_16_LITTLE || form == TEXT_UTF_16_BIG ? 2 : 1,
        .substitute = REPLACEMENT_CHARACTER,
    };
    if (!replace(text, mark_length(text, form), "", &how, problem)) {
        return false;
    }
    // glibc lets code points above U+10FFFF through.
    encoding_mend(text->bytes, text->length);
    return true;
}

bool encoding_encode(struct text_buffer *text, enum text_form form, const char *fallback,
                     struct problem *problem)
{
    struct conversion how = {
        .from = "UTF-8",
        .to = form == TEXT_OTHER ? fallback : forms[form].name,
        .unit = 1,
        .substitute = form == TEXT_OTHER ? "?" : "",
    };
    return replace(text, 0, forms[form].mark, &how, problem);
}
