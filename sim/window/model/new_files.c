#include "new_files.h"

#include "data_folder.h"
#include "file_system.h"
#include "files.h"
#include "host_clock.h"
#include "system_time.h"
#include "text_buffer.h"

#include <stdio.h>
#include <stdlib.h>

char *new_file_in(const char *folder, const char *stem, const char *extension)
{
    char stamp[32] = "";
    struct tm local;
    if (system_time_local(&local)) {
        strftime(stamp, sizeof stamp, "-%Y-%m-%d-%H%M%S", &local);
    }
    struct text_buffer path = {0};
    char *start = path_within(folder, stem);
    text_append_format(&path, "%s%s%s", start, stamp, extension);
    for (int count = 2; file_exists(path.bytes); count++) {
        text_truncate(&path, 0);
        text_append_format(&path, "%s%s-%d%s", start, stamp, count, extension);
    }
    free(start);
    return path.bytes;
}

char *new_data_file(const char *subfolder, const char *stem, const char *extension,
                    struct problem *problem)
{
    char ending[32];
    snprintf(ending, sizeof ending, "-%04x%s", (uint16_t)(host_clock_now() / 1000), extension);
    char *folder = data_folder_path(subfolder, problem);
    char *path = folder != NULL ? new_file_in(folder, stem, ending) : NULL;
    free(folder);
    return path;
}
