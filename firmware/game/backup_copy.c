#include "backup_copy.h"

#include <stdbool.h>
#include <string.h>

#define AT_CHECKSUM 4
#define AT_VERSION 8
#define AT_LENGTH 9

#define VERSION 1
#define CRC_POLYNOMIAL UINT32_C(0xEDB88320)

static const uint8_t mark[BACKUP_MARK_BYTES] = {'C', 'T', '8', 'B'};

// The CRC-32 of zlib, half a byte at a time: a full table would save 3 ms and cost 1 kB.
#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc) % 2 * CRC_POLYNOMIAL))
#define CRC_NIBBLE(n) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT(UINT32_C(n)))))

static const uint32_t crc_table[16] = {
    CRC_NIBBLE(0),  CRC_NIBBLE(1),  CRC_NIBBLE(2),  CRC_NIBBLE(3),  CRC_NIBBLE(4),  CRC_NIBBLE(5),
    CRC_NIBBLE(6),  CRC_NIBBLE(7),  CRC_NIBBLE(8),  CRC_NIBBLE(9),  CRC_NIBBLE(10), CRC_NIBBLE(11),
    CRC_NIBBLE(12), CRC_NIBBLE(13), CRC_NIBBLE(14), CRC_NIBBLE(15),
};

static uint32_t checksum(const uint8_t *copy)
{
    uint32_t crc = UINT32_MAX;
    uint32_t length = backup_copy_length(copy);
    for (uint32_t at = AT_VERSION; at < length; at++) {
        crc ^= copy[at];
        crc = crc >> 4 ^ crc_table[crc % 16];
        crc = crc >> 4 ^ crc_table[crc % 16];
    }
    return ~crc;
}

// One byte may be wrong: the mark is written last, and a cut may tear it.
static bool has_mark(const uint8_t *copy)
{
    int32_t wrong = 0;
    for (int32_t i = 0; i < BACKUP_MARK_BYTES; i++) {
        wrong += copy[i] != mark[i];
    }
    return wrong <= 1;
}

static enum backup_state copy_state(const uint8_t *copy)
{
    if (!has_mark(copy)) {
        return BACKUP_BLANK;
    }
    uint32_t length = backup_copy_length(copy);
    uint32_t stored = backup_read_16(copy + AT_CHECKSUM) | backup_read_16(copy + AT_CHECKSUM + 2)
                                                               << 16;
    bool sound = copy[AT_VERSION] == VERSION && length >= BACKUP_FRAME_BYTES &&
                 length <= BACKUP_COPY_MAX_BYTES && stored == checksum(copy);
    return sound ? BACKUP_SOUND : BACKUP_DAMAGED;
}

enum backup_state backup_copy_find(const uint8_t *ram, uint32_t *offset)
{
    enum backup_state best = BACKUP_BLANK;
    *offset = 0;
    for (uint32_t copy = 0; copy < BACKUP_COPIES && best != BACKUP_SOUND; copy++) {
        enum backup_state state = copy_state(ram + copy * BACKUP_COPY_SPACING);
        if (state > best) {
            best = state;
            *offset = copy * BACKUP_COPY_SPACING;
        }
    }
    return best;
}

uint32_t backup_copy_length(const uint8_t *copy)
{
    return backup_read_16(copy + AT_LENGTH);
}

void backup_copy_set_length(uint8_t *copy, uint32_t length)
{
    backup_write_16(copy + AT_LENGTH, length);
}

void backup_copy_seal(uint8_t *copy)
{
    memcpy(copy, mark, sizeof mark);
    copy[AT_VERSION] = VERSION;
    uint32_t crc = checksum(copy);
    backup_write_16(copy + AT_CHECKSUM, crc);
    backup_write_16(copy + AT_CHECKSUM + 2, crc >> 16);
}
