#include "backup_file.h"

#include "allocation.h"
#include "backup_format.h"
#include "data_folder.h"
#include "file_lock.h"
#include "file_system.h"
#include "files.h"
#include "output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ANOTHERS_LABEL "other-"

struct backup_file {
    char *wanted_path;
    char *path; // another than the wanted one while that is in use
    struct file_lock *lock;
    bool off_limits;  // something is there that must not be overwritten
    bool is_anothers; // and not yet kept aside
    bool has_contents;
    bool behind; // the disk does not have `contents`
    struct backup_contents contents;
};

// --- Sharing

static char *numbered_path(const char *path, const char *label, int number)
{
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%s%d", label, number);
    return path_with_suffix(path, suffix);
}

// False only if another program holds the file. Where no lock can be made, no backup file can
// be written either, or the file system has no locks; whole-file writes are safe even then.
//
// The lock is a file of its own, since each write replaces the backup file by a new one.
static bool take_lock(struct backup_file *file)
{
    char *destination = file_destination(file->path);
    char *lock_path = path_with_suffix(destination, ".lock");
    bool is_ours = file_lock_take(lock_path, &file->lock);
    free(lock_path);
    free(destination);
    return is_ours;
}

// Keeps the present path if it can.
static void claim_path(struct backup_file *file)
{
    file_lock_release(file->lock);
    data_folder_restore(file->path);
    struct problem refusal;
    bool is_usable = true;
    for (int number = 2; !is_usable || !take_lock(file); number++) {
        free(file->path);
        file->path = numbered_path(file->wanted_path, "", number);
        is_usable = output_check(file->path, KIND_BACKUP, &refusal);
    }
}

// --- Reading

static char *free_path(const struct backup_file *file, const char *label)
{
    char *aside = numbered_path(file->path, label, 1);
    for (int number = 2; file_exists(aside); number++) {
        free(aside);
        aside = numbered_path(file->path, label, number);
    }
    return aside;
}

static void keep_aside(struct backup_file *file, const char *label, struct problem *notice)
{
    char *aside = free_path(file, label);
    file->is_anothers = false;
    file->off_limits = !file_rename(file->path, aside);
    if (!file->off_limits) {
        problem_set(notice, "%s. The old file is kept as %s", notice->text, aside);
    }
    free(aside);
}

static void read_contents(struct backup_file *file, struct problem *notice)
{
    enum backup_verdict verdict = backup_format_read(file->path, &file->contents, notice);
    file->has_contents = verdict == BACKUP_FILE_SOUND;
    file->off_limits = verdict == BACKUP_FILE_UNREADABLE;
    if (verdict == BACKUP_FILE_SOUND || verdict == BACKUP_FILE_ABSENT) {
        notice->text[0] = '\0';
    } else if (verdict != BACKUP_FILE_UNREADABLE) {
        keep_aside(file, verdict == BACKUP_FILE_NEWER ? "newer-" : "damaged-", notice);
    }
    if (file->off_limits) {
        problem_set(notice, "%s. It is left alone, so nothing is saved to disk", notice->text);
    }
}

struct backup_file *backup_file_open(const char *path, struct problem *notice)
{
    struct backup_file *file = allocate_zeroed(1, sizeof *file);
    file->wanted_path = allocate_text(path);
    file->path = allocate_text(path);
    claim_path(file);
    read_contents(file, notice);
    if (strcmp(file->path, path) != 0) {
        struct problem unneeded;
        file->has_contents =
            file->has_contents ||
            backup_format_read(path, &file->contents, &unneeded) == BACKUP_FILE_SOUND;
        problem_set(notice, "%s is in use by another ct800-sim, so this one saves to %s%s%s", path,
                    file->path, notice->text[0] != '\0' ? ". " : "", notice->text);
    }
    return file;
}

void backup_file_start_from(struct backup_file *file, const struct backup_contents *contents,
                            struct problem *notice)
{
    notice->text[0] = '\0';
    if (file->has_contents && memcmp(contents, &file->contents, sizeof *contents) != 0) {
        problem_set(notice, "%s: the script brings a backup RAM of its own", file->path);
        keep_aside(file, "replaced-", notice);
    }
}

void backup_file_leave_to_another(struct backup_file *file, struct problem *notice)
{
    file->is_anothers = file_exists(file->path);
    if (file->is_anothers) {
        char *aside = free_path(file, ANOTHERS_LABEL);
        problem_set(notice,
                    "%s%s%s holds nothing that this firmware can load, so it may be another's. "
                    "Before it is changed, it will be kept as %s",
                    notice->text, notice->text[0] != '\0' ? ". " : "", file->path, aside);
        free(aside);
    }
}

const struct backup_contents *backup_file_contents(const struct backup_file *file)
{
    return file->has_contents ? &file->contents : NULL;
}

// --- Writing

static bool write_contents(struct backup_file *file, struct problem *problem)
{
    if (!file_lock_is_held(file->lock)) {
        claim_path(file); // the lock has been deleted, perhaps with its folder
    }
    uint8_t bytes[BACKUP_FILE_BYTES];
    backup_format_encode(&file->contents, bytes);
    bool written = file->off_limits
                       ? FAIL(problem, "%s is left alone", file->path)
                       : output_write(file->path, KIND_BACKUP, bytes, sizeof bytes, problem);
    file->behind = !written;
    return written || FAIL(problem, "cannot save the backup RAM: %s", problem->text);
}

bool backup_file_update(struct backup_file *file, const struct backup_contents *contents,
                        struct problem *problem)
{
    if (file->has_contents && memcmp(contents, &file->contents, sizeof *contents) == 0) {
        return true;
    }
    if (file->is_anothers) {
        keep_aside(file, ANOTHERS_LABEL, &(struct problem){""});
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
    if (file->behind || (file->has_contents && !file_exists(file->path))) {
        write_contents(file, &reported_before);
    }
    file_lock_release(file->lock);
    free(file->wanted_path);
    free(file->path);
    free(file);
}
