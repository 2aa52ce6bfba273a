#include "encoding.h"

#include "allocation.h"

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

// The narrow ranges of the second byte rule out overlong forms, surrogates and code points
// above U+10FFFF.
static const struct sequence {
    uint8_t first_low, first_high, second_low, second_high, length;
} sequences[] = {
    {0xC2, 0xDF, 0x80, 0xBF, 2}, {0xE0, 0xE0, 0xA0, 0xBF, 3}, {0xE1, 0xEC, 0x80, 0xBF, 3},
    {0xED, 0xED, 0x80, 0x9F, 3}, {0xEE, 0xEF, 0x80, 0xBF, 3}, {0xF0, 0xF0, 0x90, 0xBF, 4},
    {0xF1, 0xF3, 0x80, 0xBF, 4}, {0xF4, 0xF4, 0x80, 0x8F, 4},
};

static bool sequence_matches(const struct sequence *sequence, const uint8_t *bytes, size_t room)
{
    bool matches = sequence->length <= room && bytes[0] >= sequence->first_low &&
                   bytes[0] <= sequence->first_high && bytes[1] >= sequence->second_low &&
                   bytes[1] <= sequence->second_high;
    for (size_t i = 2; matches && i < sequence->length; i++) {
        matches = (bytes[i] & 0xC0) == 0x80;
    }
    return matches;
}

// 0 if no valid character starts here.
static size_t character_length(const uint8_t *bytes, size_t room)
{
    if (bytes[0] < 0x80) {
        return 1;
    }
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        if (sequence_matches(&sequences[i], bytes, room)) {
            return sequences[i].length;
        }
    }
    return 0;
}

size_t encoding_valid_length(const char *bytes, size_t length)
{
    size_t valid = 0;
    size_t step = 1;
    while (valid < length && step > 0) {
        step = character_length((const uint8_t *)bytes + valid, length - valid);
        valid += step;
    }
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

static bool convert(const struct conversion *how, char *input, size_t left,
                    struct text_buffer *output, struct problem *problem)
{
    iconv_t converter = iconv_open(how->to, how->from);
    if ((intptr_t)converter == -1) {
        return FAIL(problem, "this system cannot convert text from %s to %s", how->from, how->to);
    }
    while (left > 0) {
        char chunk[4096];
        char *end = chunk;
        size_t room = sizeof chunk;
        bool stuck = iconv(converter, &input, &left, &end, &room) == SIZE_MAX && errno != E2BIG;
        text_append_bytes(output, chunk, sizeof chunk - room);
        if (stuck) {
            size_t skipped = how->unit < left ? how->unit : left;
            input += skipped;
            left -= skipped;
            text_append(output, how->substitute);
        }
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
