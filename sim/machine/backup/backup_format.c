#include "backup_format.h"

#include "file_kind.h"
#include "file_system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

static const uint8_t magic[] = {'C', 'T', '8', '0', '0', 'B', 'A', 'K'};

enum offset {
    VERSION_AT = sizeof magic,
    CONTENTS_AT = VERSION_AT + 4,
    CHECKSUM_AT = CONTENTS_AT + BACKUP_PACKED_BYTES,
};

_Static_assert(CHECKSUM_AT + 4 == BACKUP_FILE_BYTES, "the checksum ends the file");
_Static_assert(BACKUP_FILE_BYTES == FILE_KIND_BACKUP_BYTES, "a damaged one is known by its size");

static uint32_t checksum_of(const uint8_t *file)
{
    return (uint32_t)crc32(0, file, CHECKSUM_AT);
}

void backup_format_encode(const struct backup_contents *contents, uint8_t file[BACKUP_FILE_BYTES])
{
    memcpy(file, magic, sizeof magic);
    backup_bytes_put_word(&file[VERSION_AT], BACKUP_FORMAT_VERSION);
    backup_bytes_pack(contents, &file[CONTENTS_AT]);
    backup_bytes_put_word(&file[CHECKSUM_AT], checksum_of(file));
}

enum backup_verdict backup_format_decode(const uint8_t *file, size_t length,
                                         struct backup_contents *contents, struct problem *problem)
{
    if (length == 0) {
        problem_set(problem, "the file is empty");
        return BACKUP_FILE_ABSENT;
    }
    if (length < CONTENTS_AT || memcmp(file, magic, sizeof magic) != 0) {
        problem_set(problem, "this is not a backup file, or its start is damaged");
        return BACKUP_FILE_DAMAGED;
    }
    uint32_t version = backup_bytes_get_word(&file[VERSION_AT]);
    if (version > BACKUP_FORMAT_VERSION) {
        problem_set(problem, "the backup file is from a newer version (format %u, not %d)", version,
                    BACKUP_FORMAT_VERSION);
        return BACKUP_FILE_NEWER;
    }
    if (length != BACKUP_FILE_BYTES) {
        problem_set(problem, "the backup file is damaged: it is too %s",
                    length < BACKUP_FILE_BYTES ? "short" : "long");
        return BACKUP_FILE_DAMAGED;
    }
    if (version == 0 || backup_bytes_get_word(&file[CHECKSUM_AT]) != checksum_of(file)) {
        problem_set(problem, "the backup file is damaged: its checksum is wrong");
        return BACKUP_FILE_DAMAGED;
    }
    backup_bytes_unpack(&file[CONTENTS_AT], contents);
    return BACKUP_FILE_SOUND;
}

static enum backup_verdict read_regular_file(const char *path, struct backup_contents *contents,
                                             struct problem *problem)
{
    enum file_type type = file_facts_of(path).type;
    if (type != FILE_ABSENT && type != FILE_REGULAR) {
        problem_set(problem, "not a regular file");
        return BACKUP_FILE_UNREADABLE;
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        bool absent = errno == ENOENT;
        problem_set(problem, "%s", strerror(errno));
        return absent ? BACKUP_FILE_ABSENT : BACKUP_FILE_UNREADABLE;
    }
    uint8_t file[BACKUP_FILE_BYTES + 1]; // one more shows that it is too long
    size_t length = fread(file, 1, sizeof file, stream);
    bool failed = ferror(stream);
    problem_set(problem, "%s", strerror(errno));
    fclose(stream);
    return failed ? BACKUP_FILE_UNREADABLE : backup_format_decode(file, length, contents, problem);
}

enum backup_verdict backup_format_read(const char *path, struct backup_contents *contents,
                                       struct problem *problem)
{
    enum backup_verdict verdict = read_regular_file(path, contents, problem);
    if (verdict != BACKUP_FILE_SOUND) {
        problem_set(problem, "%s: %s", path, problem->text);
    }
    return verdict;
}
