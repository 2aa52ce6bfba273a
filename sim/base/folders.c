#include "folders.h"

#include "allocation.h"
#include "file_system.h"
#include "system_paths.h"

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
