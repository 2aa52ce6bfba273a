#include "script_paths.h"

#include "allocation.h"
#include "file_system.h"
#include "files.h"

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
    struct text_buffer path;
    bool whole; // no folder was unreadable
    struct problem *problem;
};

static void add_folder(struct search *search);

static void add_entry(void *context, const char *name)
{
    struct search *search = context;
    struct text_buffer *path = &search->path;
    if (name[0] == '.') {
        return;
    }
    size_t length = path->length;
    text_append_format(path, "%s%s", path->bytes[length - 1] == '/' ? "" : "/", name);
    struct file_facts facts = file_facts_of(path->bytes);
    if (facts.type == FILE_FOLDER && !facts.is_link) {
        add_folder(search);
    } else if (path_has_extension(name, ".json") && strstr(name, ".schema.json") == NULL) {
        add_file(search->paths, path->bytes);
    }
    text_truncate(path, length);
}

static void add_folder(struct search *search)
{
    if (!folder_visit(search->path.bytes, add_entry, search)) {
        search->whole = FAIL(search->problem, "%s: %s", search->path.bytes, strerror(errno));
    }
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
    text_append(&search.path, path);
    add_folder(&search);
    text_free(&search.path);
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
