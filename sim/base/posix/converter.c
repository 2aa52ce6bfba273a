#include "converter.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>

struct converter *converter_open(const char *from, const char *to)
{
    iconv_t converter = iconv_open(to, from);
    return (intptr_t)converter != -1 ? (struct converter *)converter : NULL;
}

void converter_close(struct converter *converter)
{
    iconv_close((iconv_t)converter);
}

size_t converter_run(struct converter *converter, const char *input, size_t length,
                     struct text_buffer *output)
{
    char *next = (char *)input;
    size_t left = length;
    for (bool more = left > 0; more;) {
        char chunk[4096];
        char *end = chunk;
        size_t room = sizeof chunk;
        more = iconv((iconv_t)converter, &next, &left, &end, &room) == SIZE_MAX && errno == E2BIG;
        if (output != NULL) {
            text_append_bytes(output, chunk, sizeof chunk - room);
        }
    }
    return length - left;
}
