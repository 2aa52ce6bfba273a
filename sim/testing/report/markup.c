#include "markup.h"

#include "encoding.h"

#include <string.h>

static const char *const entities[128] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;",
};

// U+FFFE and U+FFFF are valid UTF-8, but not XML.
static bool is_noncharacter(const char *text)
{
    return strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0;
}

void markup_append_bytes(struct text_buffer *markup, const char *bytes, size_t length)
{
    struct text_buffer text = {0};
    text_append_bytes(&text, bytes, length);
    encoding_mend(text.bytes, text.length);
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = (unsigned char)text.bytes[at];
        if (byte < 128 && entities[byte] != NULL) {
            text_append(markup, entities[byte]);
        } else if (is_noncharacter(&text.bytes[at])) {
            text_append_char(markup, '?');
            at += 2;
        } else {
            text_append_char(markup,
                             byte >= ' ' || byte == '\n' || byte == '\t' ? (char)byte : '?');
        }
    }
    text_free(&text);
}

void markup_append(struct text_buffer *markup, const char *text)
{
    markup_append_bytes(markup, text, strlen(text));
}
