#include "files.h"

#include "data_folder.h"
#include "encoding.h"
#include "file_system.h"
#include "folders.h"
#include "system_paths.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

static bool fail_with_errno(const char *path, struct problem *problem)
{
    return FAIL(problem, "%s: %s", path, strerror(errno));
}

static bool fail_too_large(const char *path, size_t limit, struct problem *problem)
{
    bool megabytes = limit % (1 << 20) == 0;
    return FAIL(problem, "%s: the file is larger than the limit of %zu %s", path,
                megabytes ? limit >> 20 : limit, megabytes ? "MB" : "bytes");
}

static bool read_stream(FILE *file, const char *path, size_t limit, struct text_buffer *contents,
                        struct problem *problem)
{
    struct file_facts facts = file_facts_of(path);
    if (facts.type == FILE_REGULAR && facts.size > limit) {
        return fail_too_large(path, limit, problem);
    }
    // A pipe has no size, so the limit is watched while reading too.
    char chunk[1 << 16];
    size_t count;
    do {
        count = fread(chunk, 1, sizeof chunk, file);
        text_append_bytes(contents, chunk, count);
    } while (count == sizeof chunk && contents->length <= limit);
    if (ferror(file)) {
        return fail_with_errno(path, problem);
    }
    return contents->length <= limit || fail_too_large(path, limit, problem);
}

bool file_read(const char *path, size_t limit, struct text_buffer *contents,
               struct problem *problem)
{
    text_truncate(contents, 0);
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return fail_with_errno(path, problem);
    }
    bool read = read_stream(file, path, limit, contents, problem);
    fclose(file);
    return read;
}

// Leaves the reason for a failure in errno.
static bool write_directly(const char *path, const void *bytes, size_t count)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    bool written = (count == 0 || fwrite(bytes, 1, count, file) == count) && fflush(file) == 0;
    int reason = errno;
    bool closed = fclose(file) == 0;
    if (!written) {
        errno = reason;
    }
    return written && closed;
}

bool file_write(const char *path, const void *bytes, size_t count, struct problem *problem)
{
    enum file_type type = file_facts_of(path).type;
    if (type == FILE_ABSENT) {
        data_folder_restore(path);
    }
    bool written = type == FILE_ABSENT || type == FILE_REGULAR ? file_replace(path, bytes, count)
                                                               : write_directly(path, bytes, count);
    return written || fail_with_errno(path, problem);
}

bool file_make_folder(const char *path, struct problem *problem)
{
    enum file_type type = file_facts_of(path).type;
    if (type == FILE_REGULAR || type == FILE_SPECIAL) {
        return FAIL(problem, "%s: not a folder", path);
    }
    return folder_create(path, data_folder_holds(path)) || fail_with_errno(path, problem);
}

char *path_with_suffix(const char *path, const char *suffix)
{
    const char *name = path_name(path);
    size_t length = strlen(name);
    struct text_buffer longer = {0};
    text_append(&longer, path);
    if (length + strlen(suffix) > FILE_NAME_LIMIT) {
        char mark[sizeof "~12345678"];
        snprintf(mark, sizeof mark, "~%08x", (unsigned)crc32(0, (const Bytef *)name, (uInt)length));
        size_t kept = encoding_valid_length(name, FILE_NAME_LIMIT - strlen(mark) - strlen(suffix));
        text_truncate(&longer, (size_t)(name - path) + kept);
        text_append(&longer, mark);
    }
    text_append(&longer, suffix);
    return longer.bytes;
}

char *path_beside(const char *file, const char *name)
{
    struct text_buffer path = {0};
    if (!path_is_absolute(name)) {
        text_append_bytes(&path, file, (size_t)(path_name(file) - file));
    }
    text_append(&path, name);
    return path.bytes;
}

char *path_within(const char *folder, const char *name)
{
    struct text_buffer path = {0};
    if (!path_is_absolute(name)) {
        text_append(&path, folder);
        text_append_bytes(&path, path_separators, path_name(folder)[0] != '\0');
    }
    text_append(&path, name);
    return path.bytes;
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && strchr(path_separators, name[-1]) == NULL) {
        name--;
    }
    return name;
}

// It is not made from the target's name, which may already be as long as a name can be.
void path_name_draft(struct text_buffer *draft, const char *target, unsigned long process,
                     unsigned number)
{
    text_truncate(draft, 0);
    text_append_bytes(draft, target, (size_t)(path_name(target) - target));
    text_append_format(draft, ".ct800-%lu-%u.tmp", process, number);
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot != NULL && SDL_strcasecmp(dot, extension) == 0;
}
