#include "data_folder.h"

#include "file_system.h"
#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Appends the folder's path and a slash.
static bool locate(struct text_buffer *path)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    // The XDG specification has a relative path ignored.
    if (data_home != NULL && data_home[0] == '/') {
        text_append_format(path, "%s/ct800-sim/", data_home);
    } else if (home != NULL && home[0] != '\0') {
        text_append_format(path, "%s/.local/share/ct800-sim/", home);
    }
    return path->length > 0;
}

char *data_folder_path(const char *name, struct problem *problem)
{
    struct text_buffer path = {0};
    if (!locate(&path)) {
        problem_set(problem, "there is no data folder: neither XDG_DATA_HOME nor HOME is set");
        return NULL;
    }
    if (!folder_create(path.bytes, true)) {
        problem_set(problem, "%.*s: %s", (int)path.length - 1, path.bytes, strerror(errno));
        text_free(&path);
        return NULL;
    }
    text_append(&path, name);
    return path.bytes;
}

bool data_folder_holds(const char *path)
{
    struct text_buffer folder = {0};
    bool holds = locate(&folder) && strncmp(path, folder.bytes, folder.length) == 0;
    text_free(&folder);
    return holds;
}

void data_folder_restore(const char *path)
{
    if (data_folder_holds(path)) {
        char *folder = path_beside(path, "");
        folder_create(folder, true); // the write that follows tells of a failure
        free(folder);
    }
}
