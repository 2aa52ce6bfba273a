// The frame round each of the two copies in the backup RAM: mark, checksum, version and length.
// Pure. docs/backup-ram.md gives every byte; save.h deals with what is inside.
#pragma once

#include <stdint.h>

#define BACKUP_COPIES 2
#define BACKUP_COPY_SPACING 2048
#define BACKUP_COPY_MAX_BYTES 2040
#define BACKUP_MARK_BYTES 4
#define BACKUP_FRAME_BYTES 11

enum backup_state {
    BACKUP_BLANK,   // never written, wiped, or lost with the power
    BACKUP_DAMAGED, // or of an unknown version
    BACKUP_SOUND,
};

// The best state among the copies in the whole 4 kB, and the offset of the first copy that has it.
enum backup_state backup_copy_find(const uint8_t *ram, uint32_t *offset);

// Of a sound copy, frame included.
uint32_t backup_copy_length(const uint8_t *copy);
void backup_copy_set_length(uint8_t *copy, uint32_t length);

// Completes the frame, once contents and length are in place.
void backup_copy_seal(uint8_t *copy);

// Numbers are stored with their low byte first.
static inline uint32_t backup_read_16(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static inline void backup_write_16(uint8_t *bytes, uint32_t value)
{
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
}
