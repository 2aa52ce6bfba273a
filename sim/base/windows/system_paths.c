#include "system_paths.h"

#include "allocation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define MOST_DRIVES 26

const char path_separators[] = "\\/:";

bool path_is_absolute(const char *path)
{
    return path[0] == '\\' || path[0] == '/' || (isalpha((unsigned char)path[0]) && path[1] == ':');
}

const char *system_home_folder(void)
{
    return getenv("USERPROFILE");
}

char *system_data_folder(struct problem *problem)
{
    const char *folder = getenv("APPDATA");
    if (folder == NULL) {
        problem_set(problem, "there is no data folder: neither XDG_DATA_HOME nor APPDATA is set");
        return NULL;
    }
    return allocate_text(folder);
}

void system_visit_roots(void (*visit)(void *context, const char *root), void *context)
{
    char roots[MOST_DRIVES * sizeof "C:\\" + 1] = "";
    GetLogicalDriveStringsA(sizeof roots - 1, roots);
    for (const char *root = roots; root[0] != '\0'; root += strlen(root) + 1) {
        visit(context, root);
    }
}
