#include "file_system.h"

#include "allocation.h"
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PERMISSION_BITS 0777
#define PRIVATE_FOLDER_MODE 0700
#define NEW_FILE_MODE 0666
#define MOST_LINKS_FOLLOWED 40

// --- Looking

struct file_facts file_facts_of(const char *path)
{
    struct stat status;
    struct file_facts facts = {.is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode)};
    if (stat(path, &status) == 0) {
        enum file_type other = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_SPECIAL;
        facts.type = S_ISREG(status.st_mode) ? FILE_REGULAR : other;
        facts.size = (uint64_t)status.st_size;
        facts.changed_at = status.st_mtime;
    }
    return facts;
}

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

char *file_real_path(const char *path)
{
    return realpath(path, NULL);
}

static char *follow_links(const char *path)
{
    char *end = allocate_text(path);
    for (int links = 0; links < MOST_LINKS_FOLLOWED; links++) {
        char target[PATH_MAX] = "";
        if (readlink(end, target, sizeof target - 1) < 0) {
            break;
        }
        char *next = path_beside(end, target);
        free(end);
        end = next;
    }
    return end;
}

char *file_destination(const char *path)
{
    char *end = follow_links(path);
    char *folder = path_beside(end, ".");
    char *real_folder = realpath(folder, NULL);
    free(folder);
    if (real_folder == NULL) {
        return end;
    }
    char *destination = path_within(real_folder, path_name(end));
    free(real_folder);
    free(end);
    return destination;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat first;
    struct stat second;
    if (stat(path, &first) == 0 && stat(other, &second) == 0) {
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    }
    char *destinations[] = {file_destination(path), file_destination(other)};
    bool same = strcmp(destinations[0], destinations[1]) == 0;
    free(destinations[0]);
    free(destinations[1]);
    return same;
}

// --- Writing

static bool write_at(int file, uint64_t at, const char *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        ssize_t written = pwrite(file, bytes + done, count - done, (off_t)(at + done));
        if (written < 0) {
            return false;
        }
        done += (size_t)written;
    }
    return true;
}

// Returns whether all went well, and keeps the first reason if not.
static bool close_after(int file, bool succeeded)
{
    int reason = errno;
    bool closed = close(file) == 0;
    errno = succeeded ? errno : reason;
    return succeeded && closed;
}

static int open_new(const char *path)
{
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
}

static int open_draft(const char *target, struct text_buffer *path)
{
    for (unsigned number = 0;; number++) {
        path_name_draft(path, target, (unsigned long)getpid(), number);
        int draft = open_new(path->bytes);
        if (draft >= 0 || errno != EEXIST) {
            return draft;
        }
    }
}

static bool fill_draft(int draft, const char *target, const void *bytes, size_t count)
{
    struct stat old;
    return (stat(target, &old) != 0 || fchmod(draft, old.st_mode & PERMISSION_BITS) == 0) &&
           write_at(draft, 0, bytes, count) && fsync(draft) == 0;
}

bool file_replace(const char *path, const void *bytes, size_t count)
{
    // Renaming asks only the folder, and would pass over the file's own protection.
    if (access(path, W_OK) != 0 && errno == EACCES) {
        return false;
    }
    // Renaming onto a link would replace the link, not the file that it names.
    char *target = follow_links(path);
    struct text_buffer draft_path = {0};
    int draft = open_draft(target, &draft_path);
    bool done = draft >= 0 && close_after(draft, fill_draft(draft, target, bytes, count)) &&
                file_rename(draft_path.bytes, target);
    int reason = errno;
    if (!done && draft >= 0) {
        unlink(draft_path.bytes);
    }
    text_free(&draft_path);
    free(target);
    errno = reason;
    return done;
}

bool file_append(const char *path, const void *bytes, size_t count)
{
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    flock(file, LOCK_EX); // keeps two windows apart, where the file system can
    off_t end = lseek(file, 0, SEEK_END);
    bool appended = end >= 0 && write_at(file, (uint64_t)end, bytes, count) && fsync(file) == 0;
    int reason = errno;
    if (appended || end < 0 || ftruncate(file, end) == 0) {
        errno = reason;
    }
    return close_after(file, appended);
}

bool file_patch(const char *path, uint64_t size, uint64_t at, const void *bytes, size_t count)
{
    int file = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    return file >= 0 &&
           close_after(file, fstat(file, &status) == 0 && (uint64_t)status.st_size == size &&
                                 write_at(file, at, bytes, count));
}

bool file_rename(const char *path, const char *new_path)
{
    if (rename(path, new_path) != 0) {
        return false;
    }
    char *folder_path = path_beside(new_path, ".");
    int folder = open(folder_path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder); // not every file system can, and the file is in place anyway
        close(folder);
    }
    free(folder_path);
    return true;
}

// --- Folders

bool folder_create_last(const char *path, bool is_private)
{
    return mkdir(path, is_private ? PRIVATE_FOLDER_MODE : PERMISSION_BITS) == 0;
}
