#include "base64.h"

#include <string.h>

#define SPACE " \t\r\n"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(struct text_buffer *text, const uint8_t *bytes, size_t count)
{
    for (size_t at = 0; at < count; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < count ? bytes[at + i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            text_append_char(text, at + i <= count ? alphabet[group >> (18 - 6 * i) & 0x3F] : '=');
        }
    }
}

bool base64_decode(const char *text, struct text_buffer *bytes)
{
    uint32_t bits = 0;
    int count = 0;
    for (text += strspn(text, SPACE); *text != '\0' && *text != '='; text += strspn(text, SPACE)) {
        const char *letter = strchr(alphabet, *text++);
        if (letter == NULL) {
            return false;
        }
        bits = bits << 6 | (uint32_t)(letter - alphabet);
        count += 6;
        if (count >= 8) {
            count -= 8;
            text_append_char(bytes, (char)(bits >> count));
        }
    }
    return text[strspn(text, "=" SPACE)] == '\0';
}
