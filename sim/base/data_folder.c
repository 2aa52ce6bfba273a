#include "data_folder.h"

#include "allocation.h"
#include "files.h"
#include "folders.h"
#include "system_paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// With a separator at its end. The caller frees it.
static char *locate(struct problem *problem)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    // The XDG specification has a relative path ignored.
    char *all_data = data_home != NULL && path_is_absolute(data_home) ? allocate_text(data_home)
                                                                      : system_data_folder(problem);
    if (all_data == NULL) {
        return NULL;
    }
    char *own = path_within(all_data, "ct800-sim");
    char *inside = path_within(own, "");
    free(own);
    free(all_data);
    return inside;
}

char *data_folder_path(const char *name, struct problem *problem)
{
    char *folder = locate(problem);
    if (folder == NULL) {
        return NULL;
    }
    char *path = NULL;
    if (folder_create(folder, true)) {
        path = path_within(folder, name);
    } else {
        problem_set(problem, "%.*s: %s", (int)strlen(folder) - 1, folder, strerror(errno));
    }
    free(folder);
    return path;
}

bool data_folder_holds(const char *path)
{
    struct problem ignored;
    char *folder = locate(&ignored);
    bool holds = folder != NULL && strncmp(path, folder, strlen(folder)) == 0;
    free(folder);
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
