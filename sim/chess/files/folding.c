#include "folding.h"

#include "allocation.h"

#include <stdint.h>

#define FIRST_ACCENTED 0xC0
#define SHARP_S 0xDF

// The plain letter of each character from U+00C0 to U+017F.
static const char plain_letters[] =
    "aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

// Runs of Cyrillic capitals, and how far behind them their small letters are.
static const struct {
    unsigned first, last, distance;
} capitals[] = {{0x400, 0x40F, 0x50}, {0x410, 0x42F, 0x20}};

static char fold_ascii(char byte)
{
    if (byte >= 'A' && byte <= 'Z') {
        return (char)(byte - 'A' + 'a');
    }
    return (char)((unsigned char)byte < ' ' || byte == ',' ? ' ' : byte);
}

// Folds a character of two bytes into at most two, and returns their end.
static char *fold_pair(const char *pair, char *out)
{
    unsigned code = ((uint8_t)pair[0] & 0x1FU) << 6 | ((uint8_t)pair[1] & 0x3FU);
    if (code >= FIRST_ACCENTED && code - FIRST_ACCENTED < sizeof plain_letters - 1) {
        *out++ = plain_letters[code - FIRST_ACCENTED];
        if (code == SHARP_S) {
            *out++ = 's';
        }
        return out;
    }
    for (size_t i = 0; i < COUNT_OF(capitals); i++) {
        if (code >= capitals[i].first && code <= capitals[i].last) {
            code += capitals[i].distance;
        }
    }
    *out++ = (char)(0xC0 | code >> 6);
    *out++ = (char)(0x80 | (code & 0x3F));
    return out;
}

void folding_append(struct span text, struct text_buffer *folded)
{
    size_t start = folded->length;
    text_append_bytes(folded, text.start, span_length(text));
    char *out = folded->bytes + start;
    while (text.start < text.end) {
        if (((uint8_t)*text.start & 0xE0) == 0xC0 && text.end - text.start >= 2) {
            out = fold_pair(text.start, out);
            text.start += 2;
        } else {
            *out++ = fold_ascii(*text.start++);
        }
    }
    text_truncate(folded, (size_t)(out - folded->bytes));
}
