#include "row_pattern.h"

#include <string.h>

size_t row_character_size(const char *text)
{
    size_t size = text[0] != '\0';
    while (size > 0 && (text[size] & 0xC0) == 0x80) {
        size++;
    }
    return size;
}

size_t row_character_count(const char *text)
{
    size_t count = 0;
    for (; *text != '\0'; text += row_character_size(text)) {
        count++;
    }
    return count;
}

bool row_pattern_step(const char **pattern, const char **row)
{
    const char *wanted = **pattern != '\0' ? *pattern : " ";
    const char *shown = **row != '\0' ? *row : " ";
    bool matches = (*wanted == ROW_WILDCARD && **row != '\0') ||
                   strncmp(wanted, shown, row_character_size(wanted)) == 0;
    *pattern += row_character_size(*pattern);
    *row += row_character_size(*row);
    return matches;
}

bool row_pattern_matches(const char *pattern, const char *row)
{
    bool matches = true;
    while (matches && (*pattern != '\0' || *row != '\0')) {
        matches = row_pattern_step(&pattern, &row);
    }
    return matches;
}
