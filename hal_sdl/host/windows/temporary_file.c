#include "temporary_file.h"

#include <stdio.h>

#define MOST_TRIES 1000

// The C library's tmpfile wants to write to the root of the drive, which a user may not. And
// GetTempFileName closes the new file, so that a virus scanner may take it first.
HANDLE temporary_file_create(void)
{
    static unsigned number;
    char folder[MAX_PATH + 1] = "";
    GetTempPathA(sizeof folder, folder);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        char path[sizeof folder + sizeof "ct800-4294967295-4294967295.tmp"];
        snprintf(path, sizeof path, "%sct800-%lu-%u.tmp", folder, GetCurrentProcessId(), number++);
        HANDLE file = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_NEW,
                                  FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS) {
            return file != INVALID_HANDLE_VALUE ? file : NULL;
        }
    }
    return NULL;
}
