#include "folding.h"

#include "allocation.h"

#include <string.h>

// Of each letter in the tables. What stands for it is no longer.
#define LETTER_BYTES 2

static const struct {
    const char *plain;
    const char *letters;
} latin[] = {
    {"a", "ÀÁÂÃÄÅàáâãäåĀāĂăĄą"},
    {"ae", "Ææ"},
    {"c", "ÇçĆćĈĉĊċČč"},
    {"d", "ÐðĎďĐđ"},
    {"e", "ÈÉÊËèéêëĒēĔĕĖėĘęĚě"},
    {"g", "ĜĝĞğĠġĢģ"},
    {"h", "Ĥĥ"},
    {"i", "ÌÍÎÏìíîïĨĩĪīĬĭĮįİı"},
    {"j", "Ĵĵ"},
    {"k", "Ķķ"},
    {"l", "ĹĺĻļĽľŁł"},
    {"n", "ÑñŃńŅņŇň"},
    {"o", "ÒÓÔÕÖØòóôõöøŌōŎŏŐő"},
    {"oe", "Œœ"},
    {"r", "ŔŕŖŗŘř"},
    {"s", "ŚśŜŝŞşŠšȘș"},
    {"ss", "ß"},
    {"t", "ŢţŤťȚț"},
    {"th", "Þþ"},
    {"u", "ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲų"},
    {"w", "Ŵŵ"},
    {"y", "ÝýÿŶŷŸ"},
    {"z", "ŹźŻżŽž"},
};

static const char cyrillic_capitals[] = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎЂЈЉЊЋЏ";
static const char cyrillic_smalls[] = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџ";

static char fold_ascii(char byte)
{
    if (byte >= 'A' && byte <= 'Z') {
        return (char)(byte - 'A' + 'a');
    }
    return (char)((unsigned char)byte < ' ' || byte == ',' ? ' ' : byte);
}

// Nothing if the tables do not have the letter.
static struct span fold_letter(const char *letter)
{
    const char *capital = strstr(cyrillic_capitals, letter);
    if (capital != NULL) {
        const char *small_one = cyrillic_smalls + (capital - cyrillic_capitals);
        return (struct span){small_one, small_one + LETTER_BYTES};
    }
    for (size_t i = 0; i < COUNT_OF(latin); i++) {
        if (strstr(latin[i].letters, letter) != NULL) {
            return span_of(latin[i].plain);
        }
    }
    return span_of("");
}

void folding_append(struct span text, struct text_buffer *folded)
{
    size_t start = folded->length;
    text_append_bytes(folded, text.start, span_length(text));
    char *out = folded->bytes + start;
    while (text.start < text.end) {
        struct span plain = {text.start, text.start};
        if ((unsigned char)*text.start >= (unsigned char)"À"[0] && text.end - text.start > 1) {
            plain = fold_letter((const char[]){text.start[0], text.start[1], '\0'});
        }
        if (plain.start == plain.end) {
            *out++ = fold_ascii(*text.start++);
        } else {
            memcpy(out, plain.start, span_length(plain));
            out += span_length(plain);
            text.start += LETTER_BYTES;
        }
    }
    text_truncate(folded, (size_t)(out - folded->bytes));
}
