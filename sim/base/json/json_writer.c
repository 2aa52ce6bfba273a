#include "json_writer.h"

#include <inttypes.h>
#include <string.h>

void json_write_name(struct text_buffer *json, const char *name)
{
    if (json->length > 0 && strchr("{[ \n", json->bytes[json->length - 1]) == NULL) {
        text_append(json, ", ");
    }
    if (name != NULL) {
        text_append_format(json, "\"%s\": ", name);
    }
}

void json_write_open(struct text_buffer *json, const char *name, char bracket)
{
    json_write_name(json, name);
    text_append_char(json, bracket);
}

void json_write_text(struct text_buffer *json, const char *name, const char *text)
{
    json_write_open(json, name, '"');
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            text_append_format(json, "\\%c", *text);
        } else if (*text == '\n') {
            text_append(json, "\\n");
        } else if ((unsigned char)*text < ' ') {
            text_append_format(json, "\\u%04x", (unsigned)*text);
        } else {
            text_append_char(json, *text);
        }
    }
    text_append_char(json, '"');
}

void json_write_flag(struct text_buffer *json, const char *name, bool flag)
{
    json_write_name(json, name);
    text_append(json, flag ? "true" : "false");
}

void json_write_whole(struct text_buffer *json, const char *name, uint64_t number)
{
    json_write_decimal(json, name, number, 0);
}

void json_write_signed(struct text_buffer *json, const char *name, int64_t number)
{
    json_write_name(json, name);
    text_append_format(json, "%" PRId64, number);
}

void json_write_null(struct text_buffer *json, const char *name)
{
    json_write_name(json, name);
    text_append(json, "null");
}

void json_write_decimal(struct text_buffer *json, const char *name, uint64_t number, int places)
{
    json_write_name(json, name);
    json_append_decimal(json, number, places);
}

void json_append_decimal(struct text_buffer *text, uint64_t number, int places)
{
    for (; places > 0 && number % 10 == 0; places--) {
        number /= 10;
    }
    uint64_t one = 1;
    for (int i = 0; i < places; i++) {
        one *= 10;
    }
    text_append_format(text, "%" PRIu64, number / one);
    if (places > 0) {
        text_append_format(text, ".%0*" PRIu64, places, number % one);
    }
}
