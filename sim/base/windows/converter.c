// Windows converts a whole text or refuses it, and does not say where. So this goes a character at
// a time, by way of UTF-16.

#include "converter.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define UTF_16_LITTLE 1200
#define UTF_16_BIG 1201
#define LONGEST_CHARACTER 4 // bytes
#define FIRST_CONTROL 0x80  // where Windows puts the bytes that a code page leaves out
#define LAST_CONTROL 0x9F

struct converter {
    UINT from, to;
};

struct character {
    wchar_t units[2];
    int count;
};

static UINT code_page_of(const char *name)
{
    static const struct {
        const char *name;
        UINT code_page;
    } code_pages[] = {{"UTF-8", CP_UTF8},     {"UTF-16LE", UTF_16_LITTLE}, {"UTF-16BE", UTF_16_BIG},
                      {"WINDOWS-1250", 1250}, {"WINDOWS-1251", 1251},      {"WINDOWS-1252", 1252},
                      {"CP437", 437}};
    for (size_t i = 0; i < COUNT_OF(code_pages); i++) {
        if (strcmp(code_pages[i].name, name) == 0) {
            return code_pages[i].code_page;
        }
    }
    return 0;
}

struct converter *converter_open(const char *from, const char *to)
{
    if (code_page_of(from) == 0 || code_page_of(to) == 0) {
        return NULL;
    }
    struct converter *converter = allocate_zeroed(1, sizeof *converter);
    *converter = (struct converter){code_page_of(from), code_page_of(to)};
    return converter;
}

void converter_close(struct converter *converter)
{
    free(converter);
}

static bool is_utf_16(UINT code_page)
{
    return code_page == UTF_16_LITTLE || code_page == UTF_16_BIG;
}

static void copy_units(UINT code_page, const void *from, void *to, int size)
{
    if (code_page == UTF_16_BIG) {
        _swab((char *)from, to, size);
    } else {
        memcpy(to, from, size);
    }
}

static bool is_left_out(UINT code_page, const struct character *character)
{
    return code_page != CP_UTF8 && !is_utf_16(code_page) && character->units[0] >= FIRST_CONTROL &&
           character->units[0] <= LAST_CONTROL;
}

// Whether these bytes are exactly one character.
static bool decode(UINT code_page, const char *bytes, int size, struct character *character)
{
    wchar_t *units = character->units;
    if (is_utf_16(code_page)) {
        character->count = size / 2;
        copy_units(code_page, bytes, units, 2 * character->count);
        return size == 2 ? !IS_HIGH_SURROGATE(units[0]) && !IS_LOW_SURROGATE(units[0])
                         : size == 4 && IS_SURROGATE_PAIR(units[0], units[1]);
    }
    character->count = MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes, size, units, 2);
    return character->count > 0 && !is_left_out(code_page, character);
}

// The number of bytes, or 0 if the encoding lacks the character.
static int encode(UINT code_page, const struct character *character, char *bytes)
{
    if (is_utf_16(code_page)) {
        copy_units(code_page, character->units, bytes, 2 * character->count);
        return 2 * character->count;
    }
    BOOL is_lacking = is_left_out(code_page, character);
    bool has_all = code_page == CP_UTF8;
    int size = is_lacking
                   ? 0
                   : WideCharToMultiByte(code_page, has_all ? 0 : WC_NO_BEST_FIT_CHARS,
                                         character->units, character->count, bytes,
                                         LONGEST_CHARACTER, NULL, has_all ? NULL : &is_lacking);
    return is_lacking ? 0 : size;
}

// Returns the number of bytes that it has read, or 0.
static size_t convert_character(const struct converter *converter, const char *input, size_t length,
                                struct text_buffer *output)
{
    for (int size = 1; size <= LONGEST_CHARACTER && (size_t)size <= length; size++) {
        struct character character = {0};
        if (decode(converter->from, input, size, &character)) {
            char bytes[LONGEST_CHARACTER];
            int count = encode(converter->to, &character, bytes);
            if (output != NULL) {
                text_append_bytes(output, bytes, count);
            }
            return count > 0 ? size : 0;
        }
    }
    return 0;
}

size_t converter_run(struct converter *converter, const char *input, size_t length,
                     struct text_buffer *output)
{
    // Checking a large file is mostly this.
    bool skips_ascii = output == NULL && !is_utf_16(converter->from);
    size_t done = 0;
    for (size_t size = 1; done < length && size > 0; done += size) {
        size = skips_ascii && __isascii(input[done])
                   ? 1
                   : convert_character(converter, input + done, length - done, output);
    }
    return done;
}
