#include "last_error.h"

#include "allocation.h"

#include <errno.h>
#include <windows.h>

bool last_error_check(bool succeeded)
{
    static const struct {
        DWORD error;
        int number;
    } meanings[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},     {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_NOT_READY, ENODEV},         {ERROR_INVALID_NAME, EINVAL},
        {ERROR_ACCESS_DENIED, EACCES},     {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EACCES}, {ERROR_LOCK_VIOLATION, EACCES},
        {ERROR_FILE_EXISTS, EEXIST},       {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},         {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_DIRECTORY, ENOTDIR},        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    };
    if (!succeeded) {
        DWORD error = GetLastError();
        errno = EIO;
        for (size_t i = 0; i < COUNT_OF(meanings); i++) {
            errno = meanings[i].error == error ? meanings[i].number : errno;
        }
    }
    return succeeded;
}
