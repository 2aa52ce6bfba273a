#include "intel_hex.h"

#include <ctype.h>
#include <string.h>

enum record_type {
    RECORD_DATA,
    RECORD_END,
    RECORD_SEGMENT,
    RECORD_START_SEGMENT,
    RECORD_UPPER_ADDRESS,
    RECORD_START_ADDRESS,
};

// Where a record's fields are. A checksum follows the data.
enum {
    AT_COUNT,
    AT_ADDRESS,
    AT_TYPE = 3,
    AT_DATA,
    MOST_RECORD_BYTES = AT_DATA + UINT8_MAX + 1
};

#define DOS_END_OF_FILE "\032"

struct reader {
    const char *next;
    unsigned line;
    uint32_t base;
    bool ended;
    struct hex_target *target;
};

static void skip_blanks(struct reader *reader)
{
    const char *end = reader->next + strspn(reader->next, INTEL_HEX_BLANKS DOS_END_OF_FILE);
    for (; reader->next < end; reader->next++) {
        reader->line +=
            reader->next[0] == '\n' || (reader->next[0] == '\r' && reader->next[1] != '\n');
    }
}

static int digit_value(char digit)
{
    return digit <= '9' ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

// These three return NULL, or what is wrong.
static const char *read_record(struct reader *reader, uint8_t *record)
{
    if (*reader->next != ':') {
        return "a record must start with a colon";
    }
    const char *digits = reader->next + 1;
    size_t length = strspn(digits, "0123456789ABCDEFabcdef");
    uint8_t sum = 0;
    for (size_t i = 0; i < length / 2 && i < MOST_RECORD_BYTES; i++) {
        record[i] = (uint8_t)(digit_value(digits[2 * i]) << 4 | digit_value(digits[2 * i + 1]));
        sum = (uint8_t)(sum + record[i]);
    }
    reader->next = digits + length;
    if (length != 2 * (AT_DATA + record[AT_COUNT] + 1U)) {
        return "the record does not have the length that it states";
    }
    return sum == 0 ? NULL : "the record's checksum is wrong";
}

static const char *store(struct hex_target *target, uint32_t address, const uint8_t *record)
{
    uint32_t offset = address >= target->address ? address - target->address : address;
    uint32_t count = record[AT_COUNT];
    if (offset > target->size || count > target->size - offset) {
        return "the record's address is outside the flash";
    }
    memcpy(target->bytes + offset, record + AT_DATA, count);
    if (count > 0 && offset + count > target->extent) {
        target->extent = offset + count;
    }
    return NULL;
}

static uint32_t number_at(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static const char *obey(struct reader *reader, const uint8_t *record)
{
    switch (record[AT_TYPE]) {
    case RECORD_DATA:
        return store(reader->target, reader->base + number_at(record + AT_ADDRESS), record);
    case RECORD_END:
        reader->ended = true;
        return NULL;
    case RECORD_SEGMENT:
    case RECORD_UPPER_ADDRESS:
        reader->base = number_at(record + AT_DATA) << (record[AT_TYPE] == RECORD_SEGMENT ? 4 : 16);
        return record[AT_COUNT] == 2 ? NULL : "an address record must hold two bytes";
    case RECORD_START_SEGMENT:
    case RECORD_START_ADDRESS:
        return NULL; // the chip starts from its vector table
    default:
        return "the record's type is unknown";
    }
}

bool intel_hex_read(const char *name, const char *text, size_t length, struct hex_target *target,
                    struct problem *problem)
{
    struct reader reader = {.next = text, .line = 1, .target = target};
    for (skip_blanks(&reader); reader.next < text + length; skip_blanks(&reader)) {
        uint8_t record[MOST_RECORD_BYTES] = {0};
        const char *mistake =
            reader.ended ? "there is more after the end record" : read_record(&reader, record);
        if (mistake == NULL) {
            mistake = obey(&reader, record);
        }
        if (mistake != NULL) {
            return FAIL(problem, "%s:%u: %s", name, reader.line, mistake);
        }
    }
    if (!reader.ended) {
        return FAIL(problem, "%s:%u: the file is cut short: it has no end record", name,
                    reader.line);
    }
    return true;
}
