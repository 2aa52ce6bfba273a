#include "system_paths.h"

#include "files.h"

#include <stdlib.h>

const char path_separators[] = "/";

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

const char *system_home_folder(void)
{
    const char *home = getenv("HOME");
    return home != NULL && home[0] != '\0' ? home : NULL;
}

char *system_data_folder(struct problem *problem)
{
    if (system_home_folder() == NULL) {
        problem_set(problem, "there is no data folder: neither XDG_DATA_HOME nor HOME is set");
        return NULL;
    }
    return path_within(system_home_folder(), ".local/share");
}

void system_visit_roots(void (*visit)(void *context, const char *root), void *context)
{
    visit(context, "/");
}
