#include "folders.h"

#include "allocation.h"
#include "file_system.h"
#include "system_paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool folder_create(const char *path, bool is_private)
{
    char *above = allocate_text(path);
    for (char *end = strpbrk(above, path_separators); end != NULL;
         end = strpbrk(end + 1, path_separators)) {
        if (*end != ':') { // before which stands a drive, and no folder
            *end = '\0';
            folder_create_last(above, is_private); // a failure that matters shows in the last step
            *end = path[end - above];
        }
    }
    free(above);
    if (folder_create_last(path, is_private)) {
        return true;
    }
    int reason = errno == EEXIST ? ENOTDIR : errno;
    bool exists = file_facts_of(path).type == FILE_FOLDER;
    errno = reason;
    return exists;
}

bool folder_visit(const char *path, void (*visit)(void *context, const char *name), void *context)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(context, entry->d_name);
        }
    }
    closedir(folder);
    return true;
}
