// The lock is a file that is open for writing and shared only with readers. While it is, nobody
// can delete it either.

#include "file_lock.h"

#include "allocation.h"

#include <stdlib.h>
#include <windows.h>

struct file_lock {
    char *path;
    HANDLE file;
};

bool file_lock_take(const char *path, struct file_lock **lock)
{
    *lock = NULL;
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() != ERROR_SHARING_VIOLATION;
    }
    *lock = allocate_zeroed(1, sizeof **lock);
    **lock = (struct file_lock){allocate_text(path), file};
    return true;
}

bool file_lock_is_held(const struct file_lock *lock)
{
    return lock != NULL;
}

void file_lock_release(struct file_lock *lock)
{
    if (lock == NULL) {
        return;
    }
    // A file of that name with anything in it is the user's.
    bool is_empty = GetFileSize(lock->file, NULL) == 0;
    CloseHandle(lock->file);
    if (is_empty) {
        DeleteFileA(lock->path); // which fails if another program has taken it since
    }
    free(lock->path);
    free(lock);
}
