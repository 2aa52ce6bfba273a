#include "script_paths.h"

#include "allocation.h"
#include "file_system.h"
#include "files.h"
#include "folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void add_file(struct script_paths *paths, const char *path)
{
    paths->paths = allocate_room(paths->paths, &paths->capacity, paths->count + 1, sizeof(char *));
    paths->paths[paths->count++] = allocate_text(path);
}

struct search {
    struct script_paths *paths;
    const char *folder;
    bool whole; // no folder was unreadable
    struct problem *problem;
};

static void add_folder(struct search *search, const char *folder);

static void add_entry(void *context, const char *name)
{
    struct search *search = context;
    if (name[0] == '.') {
        return;
    }
    char *path = path_within(search->folder, name);
    struct file_facts facts = file_facts_of(path);
    if (facts.type == FILE_FOLDER && !facts.is_link) {
        add_folder(search, path);
    } else if (path_has_extension(name, ".json") && strstr(name, ".schema.json") == NULL) {
        add_file(search->paths, path);
    }
    free(path);
}

static void add_folder(struct search *search, const char *folder)
{
    const char *outer = search->folder;
    search->folder = folder;
    if (!folder_visit(folder, add_entry, search)) {
        search->whole = FAIL(search->problem, "%s: %s", folder, strerror(errno));
    }
    search->folder = outer;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool script_paths_add(struct script_paths *paths, const char *path, struct problem *problem)
{
    if (file_facts_of(path).type != FILE_FOLDER) {
        add_file(paths, path);
        return true;
    }
    size_t first = paths->count;
    struct search search = {paths, .whole = true, .problem = problem};
    add_folder(&search, path);
    if (paths->count == first) {
        return search.whole &&
               FAIL(problem, "%s: no script found: this folder has no *.json file", path);
    }
    qsort(paths->paths + first, paths->count - first, sizeof(char *), compare_paths);
    return search.whole;
}

void script_paths_free(struct script_paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->paths[i]);
    }
    free(paths->paths);
    *paths = (struct script_paths){0};
}
