// The calls that take bytes end a listing early at a name that grows too much in UTF-8.

#include "files.h"
#include "folders.h"
#include "last_error.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define MOST_BYTES_PER_UNIT 3

bool folder_visit(const char *path, void (*visit)(void *context, const char *name), void *context)
{
    char *everything = path_within(path, "*");
    wchar_t pattern[LONGEST_PATH];
    bool fits = MultiByteToWideChar(CP_UTF8, 0, everything, -1, pattern, LONGEST_PATH) > 0;
    free(everything);
    WIN32_FIND_DATAW entry;
    HANDLE listing = fits ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    if (listing == INVALID_HANDLE_VALUE) {
        return last_error_check(GetLastError() == ERROR_FILE_NOT_FOUND); // an empty drive
    }
    do {
        char name[MOST_BYTES_PER_UNIT * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            visit(context, name);
        }
    } while (FindNextFileW(listing, &entry));
    bool is_whole = last_error_check(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(listing);
    return is_whole;
}
