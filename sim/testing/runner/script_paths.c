#include "script_paths.h"

#include "allocation.h"
#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void add_file(struct script_paths *paths, const char *path)
{
    paths->paths = allocate_room(paths->paths, &paths->capacity, paths->count + 1, sizeof(char *));
    paths->paths[paths->count++] = allocate_text(path);
}

static bool add_folder(struct script_paths *paths, struct text_buffer *path,
                       struct problem *problem)
{
    DIR *folder = opendir(path->bytes);
    if (folder == NULL) {
        return FAIL(problem, "%s: %s", path->bytes, strerror(errno));
    }
    size_t length = path->length;
    const char *slash = path->bytes[length - 1] == '/' ? "" : "/";
    bool whole = true;
    for (struct dirent *entry; (entry = readdir(folder)) != NULL; text_truncate(path, length)) {
        text_append_format(path, "%s%s", slash, entry->d_name);
        struct stat status;
        if (entry->d_name[0] == '.' || lstat(path->bytes, &status) != 0) {
            continue;
        }
        if (S_ISDIR(status.st_mode)) {
            whole &= add_folder(paths, path, problem);
        } else if (path_has_extension(entry->d_name, ".json") &&
                   strstr(entry->d_name, ".schema.json") == NULL) {
            add_file(paths, path->bytes);
        }
    }
    closedir(folder);
    return whole;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool script_paths_add(struct script_paths *paths, const char *path, struct problem *problem)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
        add_file(paths, path);
        return true;
    }
    size_t first = paths->count;
    struct text_buffer folder = {0};
    text_append(&folder, path);
    bool whole = add_folder(paths, &folder, problem);
    text_free(&folder);
    if (paths->count == first) {
        return whole && FAIL(problem, "%s: no script found: this folder has no *.json file", path);
    }
    qsort(paths->paths + first, paths->count - first, sizeof(char *), compare_paths);
    return whole;
}

void script_paths_free(struct script_paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->paths[i]);
    }
    free(paths->paths);
    *paths = (struct script_paths){0};
}
