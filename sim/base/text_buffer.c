#include "text_buffer.h"

#include "allocation.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lengthens the text and returns the new part, for the caller to fill.
static char *extend(struct text_buffer *text, size_t count)
{
    text->bytes = allocate_room(text->bytes, &text->capacity, text->length + count + 1, 1);
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_append(struct text_buffer *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_append_bytes(struct text_buffer *text, const void *bytes, size_t count)
{
    char *end = extend(text, count);
    if (count > 0) {
        memcpy(end, bytes, count);
    }
}

void text_append_char(struct text_buffer *text, char character)
{
    *extend(text, 1) = character;
}

void text_append_format(struct text_buffer *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) {
        return;
    }
    va_start(arguments, format);
    vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

const char *text_string(const struct text_buffer *text)
{
    return text->bytes != NULL ? text->bytes : "";
}

void text_truncate(struct text_buffer *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(struct text_buffer *text)
{
    free(text->bytes);
    *text = (struct text_buffer){0};
}
