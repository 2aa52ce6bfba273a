// The program's manifest makes UTF-8 its code page, so the calls that take bytes take any name.

#include "file_system.h"

#include "allocation.h"
#include "files.h"
#include "last_error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define UNITS_PER_SECOND 10000000
#define SECONDS_FROM_1601_TO_1970 INT64_C(11644473600)

// Virus scanners and indexers open each new file for a moment, and nothing can replace it then.
#define BUSY_TRIES 25
#define BUSY_PAUSE_MILLISECONDS 20

// --- Handles

// NULL if it fails. It opens folders too.
static HANDLE open_file(const char *path, DWORD access, DWORD sharing, DWORD creation)
{
    HANDLE file =
        CreateFileA(path, access, sharing, NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return last_error_check(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

static bool close_after(HANDLE file, bool succeeded)
{
    CloseHandle(file);
    return succeeded;
}

static bool may_try_again(int *tries)
{
    bool may = errno == EACCES && ++*tries < BUSY_TRIES;
    if (may) {
        Sleep(BUSY_PAUSE_MILLISECONDS);
    }
    return may;
}

// --- Looking

static bool is_link(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    WIN32_FIND_DATAA entry = {0};
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        FindClose(FindFirstFileA(path, &entry));
    }
    return IsReparseTagNameSurrogate(entry.dwReserved0); // unlike a file that a cloud keeps
}

static enum file_type look_at(const char *path, BY_HANDLE_FILE_INFORMATION *information)
{
    // NUL and CON are in every folder. Their whole path is that of a device.
    char whole[LONGEST_PATH] = "";
    GetFullPathNameA(path, sizeof whole, whole, NULL);
    if (strncmp(whole, "\\\\.\\", strlen("\\\\.\\")) == 0) {
        return FILE_SPECIAL;
    }
    HANDLE file = open_file(path, FILE_READ_ATTRIBUTES, SHARE_ALL, OPEN_EXISTING);
    if (file == NULL) {
        return FILE_ABSENT;
    }
    if (!close_after(file, GetFileType(file) == FILE_TYPE_DISK &&
                               GetFileInformationByHandle(file, information))) {
        return FILE_SPECIAL;
    }
    return information->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

struct file_facts file_facts_of(const char *path)
{
    BY_HANDLE_FILE_INFORMATION file = {0};
    struct file_facts facts = {.type = look_at(path, &file), .is_link = is_link(path)};
    if (facts.type == FILE_REGULAR || facts.type == FILE_FOLDER) {
        FILETIME time = file.ftLastWriteTime;
        facts.is_hidden = file.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN;
        facts.size = (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow;
        facts.changed_at =
            ((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / UNITS_PER_SECOND -
            SECONDS_FROM_1601_TO_1970;
    }
    return facts;
}

bool file_exists(const char *path)
{
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

static char *whole_path(const char *path)
{
    char whole[LONGEST_PATH];
    DWORD length = GetFullPathNameA(path, sizeof whole, whole, NULL);
    return allocate_text(length > 0 && length < sizeof whole ? whole : path);
}

// A network folder keeps the name by which the user knows it, which may be a drive letter.
char *file_real_path(const char *path)
{
    static const char prefix[] = "\\\\?\\";
    HANDLE file = open_file(path, FILE_READ_ATTRIBUTES, SHARE_ALL, OPEN_EXISTING);
    if (file == NULL) {
        return NULL;
    }
    char real[LONGEST_PATH] = "";
    DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    bool is_on_drive = length > sizeof prefix && length < sizeof real && real[sizeof prefix] == ':';
    return is_on_drive ? allocate_text(real + strlen(prefix)) : whole_path(path);
}

char *file_destination(const char *path)
{
    char *real = file_real_path(path);
    if (real != NULL) {
        return real;
    }
    char *folder = path_beside(path, ".");
    char *real_folder = file_real_path(folder);
    char *destination =
        real_folder != NULL ? path_within(real_folder, path_name(path)) : whole_path(path);
    free(real_folder);
    free(folder);
    return destination;
}

static bool is_same_name(const char *path, const char *other)
{
    wchar_t wide[2][LONGEST_PATH] = {L"", L""};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide[0], LONGEST_PATH - 1);
    MultiByteToWideChar(CP_UTF8, 0, other, -1, wide[1], LONGEST_PATH - 1);
    return CompareStringOrdinal(wide[0], -1, wide[1], -1, TRUE) == CSTR_EQUAL;
}

// Some file systems number no files, so the names are asked too.
bool file_is_same(const char *path, const char *other)
{
    BY_HANDLE_FILE_INFORMATION first = {0};
    BY_HANDLE_FILE_INFORMATION second = {0};
    if (look_at(path, &first) == FILE_REGULAR && look_at(other, &second) == FILE_REGULAR &&
        first.nNumberOfLinks > 1 && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
        first.nFileIndexHigh == second.nFileIndexHigh &&
        first.nFileIndexLow == second.nFileIndexLow) {
        return true;
    }
    char *destinations[] = {file_destination(path), file_destination(other)};
    bool same = is_same_name(destinations[0], destinations[1]);
    free(destinations[0]);
    free(destinations[1]);
    return same;
}

// --- Writing

static bool seek(HANDLE file, uint64_t at)
{
    return last_error_check(
        SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = (LONGLONG)at}, NULL, 0));
}

static bool write_at(HANDLE file, uint64_t at, const char *bytes, size_t count)
{
    bool going = seek(file, at);
    for (size_t done = 0; going && done < count;) {
        DWORD written = 0;
        going = last_error_check(
            WriteFile(file, bytes + done, (DWORD)min(count - done, INT32_MAX), &written, NULL));
        done += written;
    }
    return going;
}

static HANDLE open_draft(const char *target, struct text_buffer *path)
{
    for (unsigned number = 0;; number++) {
        path_name_draft(path, target, GetCurrentProcessId(), number);
        HANDLE draft = open_file(path->bytes, GENERIC_WRITE, 0, CREATE_NEW);
        if (draft != NULL || errno != EEXIST) {
            return draft;
        }
    }
}

// "blitz 12:30" would be a hidden part of a file "blitz 12".
static bool has_stream_name(const char *path)
{
    const char *colon = strrchr(path, ':');
    return colon != NULL && colon != path + 1 && strpbrk(colon, "\\/") == NULL;
}

// The new file has the permissions of its folder, as nearly every file on Windows has.
bool file_replace(const char *path, const void *bytes, size_t count)
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY)) {
        errno = EACCES;
        return false;
    }
    if (has_stream_name(path)) {
        errno = EINVAL;
        return false;
    }
    char *target = file_destination(path);
    struct text_buffer draft_path = {0};
    HANDLE draft = open_draft(target, &draft_path);
    bool done = draft != NULL &&
                close_after(draft, write_at(draft, 0, bytes, count) &&
                                       last_error_check(FlushFileBuffers(draft))) &&
                file_rename(draft_path.bytes, target);
    int reason = errno;
    if (!done && draft != NULL) {
        DeleteFileA(draft_path.bytes);
    }
    text_free(&draft_path);
    free(target);
    errno = reason;
    return done;
}

// It shares the file with no other writer, which keeps two windows apart.
static HANDLE open_for_writing(const char *path, uint64_t *size)
{
    HANDLE file = NULL;
    int tries = 0;
    do {
        file = open_file(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING);
    } while (file == NULL && may_try_again(&tries));
    LARGE_INTEGER length = {0};
    if (file != NULL && !last_error_check(GetFileSizeEx(file, &length))) {
        CloseHandle(file);
        return NULL;
    }
    *size = (uint64_t)length.QuadPart;
    return file;
}

bool file_append(const char *path, const void *bytes, size_t count)
{
    uint64_t end = 0;
    HANDLE file = open_for_writing(path, &end);
    if (file == NULL) {
        return false;
    }
    bool appended = write_at(file, end, bytes, count) && last_error_check(FlushFileBuffers(file));
    if (!appended && seek(file, end)) {
        SetEndOfFile(file);
    }
    return close_after(file, appended);
}

bool file_patch(const char *path, uint64_t size, uint64_t at, const void *bytes, size_t count)
{
    uint64_t found = 0;
    HANDLE file = open_for_writing(path, &found);
    return file != NULL && close_after(file, found == size && write_at(file, at, bytes, count));
}

bool file_rename(const char *path, const char *new_path)
{
    int tries = 0;
    bool renamed = false;
    do {
        renamed = last_error_check(
            MoveFileExA(path, new_path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    } while (!renamed && may_try_again(&tries));
    return renamed;
}

// --- Folders

// The user's own folders are private as they are, and pass that on.
bool folder_create_last(const char *path, bool is_private)
{
    (void)is_private;
    return last_error_check(CreateDirectoryA(path, NULL));
}
