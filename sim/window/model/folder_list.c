#include "folder_list.h"

#include "allocation.h"
#include "file_system.h"
#include "files.h"
#include "firmware_choice.h"
#include "folders.h"
#include "system_paths.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool is_chess_file(const char *name)
{
    return path_has_extension(name, ".pgn") || path_has_extension(name, ".fen") ||
           path_has_extension(name, ".epd") || path_has_extension(name, ".chx") ||
           path_has_extension(name, ".gz");
}

static int compare_entries(const void *first, const void *second)
{
    const struct folder_entry *a = first;
    const struct folder_entry *b = second;
    if (path_is_absolute(a->name) != path_is_absolute(b->name)) {
        return path_is_absolute(b->name) - path_is_absolute(a->name);
    }
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : SDL_strcasecmp(a->name, b->name);
}

static void add(struct folder_list *list, const char *name, bool is_folder)
{
    list->entries =
        allocate_room(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
    list->entries[list->count++] = (struct folder_entry){allocate_text(name), is_folder};
}

static void add_entry(void *context, const char *name)
{
    struct folder_list *list = context;
    char *path = folder_list_path(list, name);
    struct file_facts facts = file_facts_of(path);
    free(path);
    bool fits = list->lists_images ? firmware_choice_has_image_name(name) : is_chess_file(name);
    if (name[0] != '.' && !facts.is_hidden &&
        (facts.type == FILE_FOLDER || (facts.type == FILE_REGULAR && fits))) {
        add(list, name, facts.type == FILE_FOLDER);
    }
}

static void add_other_drive(void *context, const char *root)
{
    struct folder_list *list = context;
    if (SDL_strcasecmp(root, list->path) != 0) {
        add(list, root, true);
    }
}

char *folder_list_path(const struct folder_list *list, const char *name)
{
    return path_within(list->path != NULL ? list->path : "", name);
}

bool folder_list_enter(struct folder_list *list, const char *name, struct problem *problem)
{
    char *wanted = folder_list_path(list, name);
    struct folder_list entered = {list->lists_images, .path = file_real_path(wanted)};
    bool listed = entered.path != NULL && folder_visit(entered.path, add_entry, &entered);
    if (listed) {
        if (path_name(entered.path)[0] == '\0') {
            system_visit_roots(add_other_drive, &entered);
        }
        if (entered.count > 0) {
            qsort(entered.entries, entered.count, sizeof *entered.entries, compare_entries);
        }
        folder_list_free(list);
        *list = entered;
    } else {
        problem_set(problem, "%s: %s", wanted, strerror(errno));
        free(entered.path);
    }
    free(wanted);
    return listed;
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
