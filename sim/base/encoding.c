#include "encoding.h"

#include "converter.h"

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

size_t encoding_valid_length(const char *bytes, size_t length)
{
    // UTF-16 can hold just the valid characters. From UTF-8 to itself, glibc lets others through.
    struct converter *converter = converter_open("UTF-8", "UTF-16LE");
    if (converter == NULL) {
        return length;
    }
    size_t valid = converter_run(converter, bytes, length, NULL);
    converter_close(converter);
    return valid;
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

static bool convert(const struct conversion *how, const char *input, size_t length,
                    struct text_buffer *output, struct problem *problem)
{
    struct converter *converter = converter_open(how->from, how->to);
    if (converter == NULL) {
        return FAIL(problem, "this system cannot convert text from %s to %s", how->from, how->to);
    }
    size_t done = converter_run(converter, input, length, output);
    while (done < length) {
        done = how->unit < length - done ? done + how->unit : length;
        text_append(output, how->substitute);
        done += converter_run(converter, input + done, length - done, output);
    }
    converter_close(converter);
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
