#include "debug_file_name.h"

#include <ctype.h>
#include <string.h>

const char *debug_file_name(const char *name)
{
    const char *colon = name != NULL ? strrchr(name, ':') : NULL;
    if (colon != NULL && colon - name >= 2 && colon[-2] == '/' &&
        isalpha((unsigned char)colon[-1]) && (colon[1] == '/' || colon[1] == '\\')) {
        return colon - 1;
    }
    return name;
}
