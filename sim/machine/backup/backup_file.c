#include "backup_file.h"

#include "allocation.h"
#include "backup_format.h"
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct backup_file {
    struct text_buffer path, lock_path;
    int lock;        // a descriptor, or -1
    bool off_limits; // something is there that must not be overwritten
    bool has_contents;
    bool behind; // the disk does not have `contents`
    struct backup_contents contents;
};

// --- Sharing

static bool is_still_at(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

// False only if another program holds the file. Where no lock can be made, no backup file can
// be written either, or the file system has no locks; whole-file writes are safe even then.
//
// The lock is a file of its own, since each write replaces the backup file by a new one.
static bool take_lock(struct backup_file *file)
{
    text_truncate(&file->lock_path, 0);
    text_append_format(&file->lock_path, "%s.lock", file->path.bytes);
    for (;;) {
        int lock = open(file->lock_path.bytes, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
        if (lock < 0) {
            return true;
        }
        bool held_by_another = flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        // Its last holder may have removed it between our opening and our locking.
        if (!held_by_another && is_still_at(lock, file->lock_path.bytes)) {
            file->lock = lock;
            return true;
        }
        close(lock);
        if (held_by_another) {
            return false;
        }
    }
}

static void claim_path(struct backup_file *file, const char *path)
{
    text_append(&file->path, path);
    for (int number = 2; !take_lock(file); number++) {
        text_truncate(&file->path, strlen(path));
        text_append_format(&file->path, ".%d", number);
    }
}

// --- Reading

static void keep_aside(struct backup_file *file, const char *kind, struct problem *notice)
{
    struct text_buffer aside = {0};
    struct stat status;
    int number = 1;
    do {
        text_truncate(&aside, 0);
        text_append_format(&aside, "%s.%s-%d", file->path.bytes, kind, number++);
    } while (lstat(aside.bytes, &status) == 0);

    file->off_limits = rename(file->path.bytes, aside.bytes) != 0;
    if (!file->off_limits) {
        problem_set(notice, "%s. The old file is kept as %s", notice->text, aside.bytes);
    }
    text_free(&aside);
}

static void read_contents(struct backup_file *file, struct problem *notice)
{
    enum backup_verdict verdict = backup_format_read(file->path.bytes, &file->contents, notice);
    file->has_contents = verdict == BACKUP_FILE_SOUND;
    file->off_limits = verdict == BACKUP_FILE_UNREADABLE;
    if (verdict == BACKUP_FILE_SOUND || verdict == BACKUP_FILE_ABSENT) {
        notice->text[0] = '\0';
    } else if (verdict != BACKUP_FILE_UNREADABLE) {
        keep_aside(file, verdict == BACKUP_FILE_NEWER ? "newer" : "damaged", notice);
    }
    if (file->off_limits) {
        problem_set(notice, "%s. It is left alone, so nothing is saved to disk", notice->text);
    }
}

struct backup_file *backup_file_open(const char *path, struct problem *notice)
{
    struct backup_file *file = allocate_zeroed(1, sizeof *file);
    file->lock = -1;
    claim_path(file, path);
    read_contents(file, notice);
    if (strcmp(file->path.bytes, path) != 0) {
        struct problem unneeded;
        file->has_contents =
            file->has_contents ||
            backup_format_read(path, &file->contents, &unneeded) == BACKUP_FILE_SOUND;
        problem_set(notice, "%s is in use by another ct800-sim, so this one saves to %s%s%s", path,
                    file->path.bytes, notice->text[0] != '\0' ? ". " : "", notice->text);
    }
    return file;
}

void backup_file_start_from(struct backup_file *file, const struct backup_contents *contents,
                            struct problem *notice)
{
    notice->text[0] = '\0';
    if (file->has_contents && memcmp(contents, &file->contents, sizeof *contents) != 0) {
        problem_set(notice, "%s: the script brings a backup RAM of its own", file->path.bytes);
        keep_aside(file, "replaced", notice);
    }
}

const struct backup_contents *backup_file_contents(const struct backup_file *file)
{
    return file->has_contents ? &file->contents : NULL;
}

// --- Writing

static bool write_contents(struct backup_file *file, struct problem *problem)
{
    uint8_t bytes[BACKUP_FILE_BYTES];
    backup_format_encode(&file->contents, bytes);
    bool written = file->off_limits ? FAIL(problem, "%s is left alone", file->path.bytes)
                                    : file_write(file->path.bytes, bytes, sizeof bytes, problem);
    file->behind = !written;
    return written || FAIL(problem, "cannot save the backup RAM: %s", problem->text);
}

bool backup_file_update(struct backup_file *file, const struct backup_contents *contents,
                        struct problem *problem)
{
    if (file->has_contents && memcmp(contents, &file->contents, sizeof *contents) == 0) {
        return true;
    }
    file->contents = *contents;
    file->has_contents = true;
    return write_contents(file, problem);
}

void backup_file_close(struct backup_file *file)
{
    if (file == NULL) {
        return;
    }
    struct problem reported_before;
    if (file->behind) {
        write_contents(file, &reported_before);
    }
    if (file->lock >= 0) {
        unlink(file->lock_path.bytes);
        close(file->lock);
    }
    text_free(&file->path);
    text_free(&file->lock_path);
    free(file);
}
