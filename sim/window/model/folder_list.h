// The folders and files of one kind in one folder, for choosing a file. Start with a zeroed struct.
#pragma once

#include "problem.h"

#include <stddef.h>

struct folder_entry {
    char *name;
    bool is_folder;
};

struct folder_list {
    bool lists_images; // flash images, in place of chess files
    char *path;        // absolute; NULL until a folder has been read

    // In a root folder the other drives come first. Then folders and files, each by name. Hidden
    // ones are left out.
    struct folder_entry *entries;
    size_t count, capacity;
};

// `name` is absolute, or seen from the present folder. On failure the list stays as it was.
bool folder_list_enter(struct folder_list *list, const char *name, struct problem *problem);

// The path of a name in the present folder. The caller frees it.
char *folder_list_path(const struct folder_list *list, const char *name);

void folder_list_free(struct folder_list *list);
