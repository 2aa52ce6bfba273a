#include "folder_list.h"

#include "allocation.h"
#include "file_system.h"
#include "files.h"
#include "firmware_choice.h"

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
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : SDL_strcasecmp(a->name, b->name);
}

static void add_entry(void *context, const char *name)
{
    struct folder_list *list = context;
    char *path = folder_list_path(list, name);
    enum file_type type = file_facts_of(path).type;
    free(path);
    bool fits = list->lists_images ? firmware_choice_has_image_name(name) : is_chess_file(name);
    if (name[0] != '.' && (type == FILE_FOLDER || (type == FILE_REGULAR && fits))) {
        list->entries =
            allocate_room(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
        list->entries[list->count++] =
            (struct folder_entry){allocate_text(name), type == FILE_FOLDER};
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
    struct folder_list entered = {list->lists_images, .path = file_real_path(wanted)};
    bool listed = entered.path != NULL && folder_visit(entered.path, add_entry, &entered);
    if (listed) {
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
