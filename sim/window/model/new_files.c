#include "new_files.h"

#include "data_folder.h"
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

char *new_file_in(const char *folder, const char *stem, const char *extension)
{
    char stamp[32] = "";
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local) != NULL) {
        strftime(stamp, sizeof stamp, "-%Y-%m-%d-%H%M%S", &local);
    }
    struct text_buffer path = {0};
    struct stat facts;
    text_append_format(&path, "%s/%s%s%s", folder, stem, stamp, extension);
    for (int count = 2; lstat(path.bytes, &facts) == 0; count++) {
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
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0) {
            close(file);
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
