#include "folder_list.h"

#include "allocation.h"
#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool is_chess_file(const char *name)
{
    return path_has_extension(name, ".pgn") || path_has_extension(name, ".fen") ||
           path_has_extension(name, ".epd") || path_has_extension(name, ".chx");
}

static int compare_entries(const void *first, const void *second)
{
    const struct folder_entry *a = first;
    const struct folder_entry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strcasecmp(a->name, b->name);
}

static void read_entries(struct folder_list *list, DIR *folder)
{
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        struct stat facts;
        if (entry->d_name[0] == '.' || fstatat(dirfd(folder), entry->d_name, &facts, 0) != 0) {
            continue;
        }
        if (S_ISDIR(facts.st_mode) || (S_ISREG(facts.st_mode) && is_chess_file(entry->d_name))) {
            list->entries = allocate_room(list->entries, &list->capacity, list->count + 1,
                                          sizeof *list->entries);
            list->entries[list->count++] =
                (struct folder_entry){allocate_text(entry->d_name), S_ISDIR(facts.st_mode)};
        }
    }
    if (list->count > 0) {
        qsort(list->entries, list->count, sizeof *list->entries, compare_entries);
    }
}

char *folder_list_path(const struct folder_list *list, const char *name)
{
    struct text_buffer path = {0};
    if (name[0] != '/' && list->path != NULL) {
        text_append_format(&path, "%s/", list->path);
    }
    text_append(&path, name);
    return path.bytes;
}

bool folder_list_enter(struct folder_list *list, const char *name, struct problem *problem)
{
    char *wanted = folder_list_path(list, name);
    char *path = realpath(wanted, NULL);
    DIR *folder = path == NULL ? NULL : opendir(path);
    if (folder == NULL) {
        problem_set(problem, "%s: %s", wanted, strerror(errno));
        free(path);
    } else {
        struct folder_list entered = {.path = path};
        read_entries(&entered, folder);
        closedir(folder);
        folder_list_free(list);
        *list = entered;
    }
    free(wanted);
    return folder != NULL;
}

void folder_list_free(struct folder_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].name);
    }
    free(list->entries);
    free(list->path);
    *list = (struct folder_list){0};
}
