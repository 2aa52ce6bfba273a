#include "file_lock.h"

#include "allocation.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct file_lock {
    char *path;
    int descriptor;
};

static bool is_still_at(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

bool file_lock_take(const char *path, struct file_lock **lock)
{
    *lock = NULL;
    for (;;) {
        int descriptor = open(path, O_RDONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
        if (descriptor < 0) {
            return true;
        }
        bool held_by_another = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        // Its last holder may have removed it between our opening and our locking.
        if (!held_by_another && is_still_at(descriptor, path)) {
            *lock = allocate_zeroed(1, sizeof **lock);
            **lock = (struct file_lock){allocate_text(path), descriptor};
            return true;
        }
        close(descriptor);
        if (held_by_another) {
            return false;
        }
    }
}

bool file_lock_is_held(const struct file_lock *lock)
{
    return lock != NULL && is_still_at(lock->descriptor, lock->path);
}

void file_lock_release(struct file_lock *lock)
{
    if (lock == NULL) {
        return;
    }
    // A file of that name with anything in it is the user's.
    struct stat status;
    if (file_lock_is_held(lock) && lstat(lock->path, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size == 0) {
        unlink(lock->path);
    }
    close(lock->descriptor);
    free(lock->path);
    free(lock);
}
