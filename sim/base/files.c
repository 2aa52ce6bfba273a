#include "files.h"

#include "allocation.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define PERMISSION_BITS 0777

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
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
        (size_t)status.st_size > limit) {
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
static bool write_and_close(FILE *file, const void *bytes, size_t count, bool to_disk)
{
    if (file == NULL) {
        return false;
    }
    bool written = (count == 0 || fwrite(bytes, 1, count, file) == count) && fflush(file) == 0 &&
                   (!to_disk || fsync(fileno(file)) == 0);
    int reason = errno;
    bool closed = fclose(file) == 0;
    if (!written) {
        errno = reason;
    }
    return written && closed;
}

static bool write_and_rename(const char *path, const struct stat *old, const void *bytes,
                             size_t count)
{
    struct text_buffer draft = {0};
    text_append_format(&draft, "%s.%ld.tmp", path, (long)getpid());
    bool done = write_and_close(fopen(draft.bytes, "wb"), bytes, count, true) &&
                (old == NULL || chmod(draft.bytes, old->st_mode & PERMISSION_BITS) == 0) &&
                rename(draft.bytes, path) == 0;
    int reason = errno;
    if (!done) {
        unlink(draft.bytes);
    }
    text_free(&draft);
    errno = reason;
    return done;
}

bool file_write(const char *path, const void *bytes, size_t count, struct problem *problem)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return write_and_rename(path, NULL, bytes, count) || fail_with_errno(path, problem);
    }
    if (!S_ISREG(old.st_mode)) {
        return write_and_close(fopen(path, "wb"), bytes, count, false) ||
               fail_with_errno(path, problem);
    }
    // Renaming onto a link would replace the link, not the file that it names.
    char *target = realpath(path, NULL);
    bool done = (target != NULL && write_and_rename(target, &old, bytes, count)) ||
                fail_with_errno(path, problem);
    free(target);
    return done;
}

bool file_make_folder(const char *path, struct problem *problem)
{
    char *above = allocate_text(path);
    for (char *slash = strchr(above, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(above, PERMISSION_BITS); // a failure that matters shows in the last step
        *slash = '/';
    }
    free(above);

    struct stat status;
    if (stat(path, &status) == 0) {
        return S_ISDIR(status.st_mode) || FAIL(problem, "%s: not a folder", path);
    }
    return mkdir(path, PERMISSION_BITS) == 0 || errno == EEXIST || fail_with_errno(path, problem);
}

char *path_beside(const char *file, const char *name)
{
    struct text_buffer path = {0};
    if (name[0] != '/') {
        text_append_bytes(&path, file, (size_t)(path_name(file) - file));
    }
    text_append(&path, name);
    return path.bytes;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot != NULL && strcasecmp(dot, extension) == 0;
}
