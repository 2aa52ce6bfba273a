#include "gdb_fields.h"

#include <ctype.h>
#include <string.h>

#define ESCAPE '}'
#define ESCAPED_BIT 0x20

struct fields fields_of(const struct text_buffer *packet)
{
    return (struct fields){text_string(packet), text_string(packet) + packet->length};
}

size_t fields_left(const struct fields *fields)
{
    return (size_t)(fields->end - fields->next);
}

bool fields_take_text(struct fields *fields, const char *text)
{
    size_t length = strlen(text);
    bool is_there = length <= fields_left(fields) && memcmp(fields->next, text, length) == 0;
    fields->next += is_there ? length : 0;
    return is_there;
}

static bool take_digit(struct fields *fields, uint32_t *number)
{
    if (fields_left(fields) == 0 || !isxdigit((unsigned char)*fields->next)) {
        return false;
    }
    int digit = tolower(*fields->next++);
    *number = *number << 4 | (uint32_t)(isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    return true;
}

bool fields_take_number(struct fields *fields, uint32_t *number)
{
    *number = 0;
    bool has_digits = take_digit(fields, number);
    for (uint32_t before = *number; take_digit(fields, number); before = *number) {
        if (*number >> 4 != before) {
            return false;
        }
    }
    return has_digits;
}

bool fields_take_bytes(struct fields *fields, uint8_t *bytes, size_t count)
{
    uint32_t digits = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        if (!take_digit(fields, &digits)) {
            return false;
        }
        bytes[i / 2] = (uint8_t)digits;
    }
    return true;
}

void fields_append_bytes(struct text_buffer *packet, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text_append_format(packet, "%02x", bytes[i]);
    }
}

bool fields_take_binary(struct fields *fields, uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool is_escaped = fields_left(fields) > 0 && *fields->next == ESCAPE;
        fields->next += is_escaped;
        if (fields_left(fields) == 0) {
            return false;
        }
        bytes[i] = (uint8_t)(*fields->next++ ^ (is_escaped ? ESCAPED_BIT : 0));
    }
    return true;
}
