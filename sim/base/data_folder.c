#include "data_folder.h"

#include "files.h"

#include <stdlib.h>

char *data_folder_path(const char *name, struct problem *problem)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    struct text_buffer path = {0};
    // The XDG specification has a relative path ignored.
    if (data_home != NULL && data_home[0] == '/') {
        text_append_format(&path, "%s/ct800-sim", data_home);
    } else if (home != NULL && home[0] != '\0') {
        text_append_format(&path, "%s/.local/share/ct800-sim", home);
    } else {
        problem_set(problem, "there is no data folder: neither XDG_DATA_HOME nor HOME is set");
        return NULL;
    }
    if (!file_make_folder(path.bytes, problem)) {
        text_free(&path);
        return NULL;
    }
    text_append_format(&path, "/%s", name);
    return path.bytes;
}
