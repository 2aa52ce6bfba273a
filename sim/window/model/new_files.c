#include "new_files.h"

#include "data_folder.h"
#include "file_system.h"
#include "files.h"
#include "output.h"
#include "system_time.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

char *new_file_in(const char *folder, const char *stem, const char *extension)
{
    char stamp[32] = "";
    struct tm local;
    if (system_time_local(&local)) {
        strftime(stamp, sizeof stamp, "-%Y-%m-%d-%H%M%S", &local);
    }
    struct text_buffer path = {0};
    text_append_format(&path, "%s/%s%s%s", folder, stem, stamp, extension);
    for (int count = 2; file_exists(path.bytes); count++) {
        text_truncate(&path, 0);
        text_append_format(&path, "%s/%s%s-%d%s", folder, stem, stamp, count, extension);
    }
    return path.bytes;
}

static char *claim_file_in(const char *folder, const char *stem, const char *extension,
                           struct problem *problem)
{
    for (;;) {
        char *path = new_file_in(folder, stem, extension);
        if (file_create(path)) {
            return path;
        }
        bool was_taken = errno == EEXIST;
        problem_set(problem, "%s: %s", path, strerror(errno));
        free(path);
        if (!was_taken) {
            return NULL;
        }
    }
}

char *new_data_file(const char *subfolder, const char *stem, const char *extension,
                    struct problem *problem)
{
    char *folder = data_folder_path(subfolder, problem);
    char *path = NULL;
    if (folder != NULL && file_make_folder(folder, problem)) {
        path = claim_file_in(folder, stem, extension, problem);
    }
    free(folder);
    return path;
}

void new_data_file_finish(char *path)
{
    if (path != NULL) {
        output_remove_if_empty(path);
    }
    free(path);
}
