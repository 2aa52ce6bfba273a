// The bytes of a backup file. docs/backup-file.md describes them.
#pragma once

#include "backup_bytes.h"
#include "problem.h"

#define BACKUP_FORMAT_VERSION 1
#define BACKUP_FILE_BYTES (16 + BACKUP_PACKED_BYTES)

enum backup_verdict {
    BACKUP_FILE_SOUND,
    BACKUP_FILE_ABSENT, // or empty
    BACKUP_FILE_UNREADABLE,
    BACKUP_FILE_DAMAGED, // or no backup file at all
    BACKUP_FILE_NEWER,
};

void backup_format_encode(const struct backup_contents *contents, uint8_t file[BACKUP_FILE_BYTES]);

// Sets `contents` if the verdict is BACKUP_FILE_SOUND, and the problem otherwise.
enum backup_verdict backup_format_decode(const uint8_t *file, size_t length,
                                         struct backup_contents *contents, struct problem *problem);

// The same for a file, which it leaves alone. The problem starts with the path.
enum backup_verdict backup_format_read(const char *path, struct backup_contents *contents,
                                       struct problem *problem);
