// What standard C and SDL cannot do with files and folders. A call that fails leaves the reason in
// errno. files.h has the everyday calls, which make a message of that.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FILE_NAME_LIMIT 255 // bytes in the name of a file, without its folder

enum file_type {
    FILE_ABSENT, // or out of reach
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_SPECIAL, // a pipe, a terminal or another device
};

struct file_facts {
    enum file_type type; // of what a link leads to
    bool is_link;
    bool is_hidden; // by a mark other than a dot before its name
    uint64_t size;
    int64_t changed_at; // in seconds since 1970
};

struct file_facts file_facts_of(const char *path);

// Whether the name is taken, if only by a link that leads nowhere.
bool file_exists(const char *path);

// The absolute path with no links, or NULL if there is no such file. The caller frees it.
char *file_real_path(const char *path);

// The same for a file that need not exist yet: where writing to the path would put it. Never NULL.
char *file_destination(const char *path);

// Whether the two paths lead to one file, or will once it is made.
bool file_is_same(const char *path, const char *other);

// Makes or replaces a regular file, keeping its permissions and the links to it. After a crash or
// a full disk it is either as it was or as given here. A write-protected file stays.
bool file_replace(const char *path, const void *bytes, size_t count);

// Adds to the end of a file that exists. After a full disk it is as it was.
bool file_append(const char *path, const void *bytes, size_t count);

// Writes over a part of a file, but only if the file has this size.
bool file_patch(const char *path, uint64_t size, uint64_t at, const void *bytes, size_t count);

// Renames a file within its folder, so that the new name outlasts a power cut.
bool file_rename(const char *path, const char *new_path);

// Makes one folder in a folder that exists. Only the user may enter a private one.
bool folder_create_last(const char *path, bool is_private);
