#include "spelling.h"

#include "text_buffer.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <string.h>

#define LONGEST_WORD 32

static const char *name_in_row(struct vocabulary known, size_t row)
{
    return *(const char *const *)((const char *)known.rows + row * known.row_size);
}

static size_t find(struct vocabulary known, const char *word,
                   int (*compare)(const char *, const char *))
{
    size_t row = 0;
    while (row < known.count &&
           (name_in_row(known, row) == NULL || compare(name_in_row(known, row), word) != 0)) {
        row++;
    }
    return row;
}

size_t spelling_find(struct vocabulary known, const char *word)
{
    return find(known, word, strcmp);
}

size_t spelling_find_any_case(struct vocabulary known, const char *word)
{
    return find(known, word, SDL_strcasecmp);
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

// The fewest insertions, deletions, replacements and swaps of neighbours between two words.
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, LONGEST_WORD);
    size_t columns = strnlen(b, LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                                cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            bool swapped = i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                           same_letter(a[i - 2], b[j - 1]);
            cost[i][j] = swapped ? least(best, cost[i - 2][j - 2] + 1) : best;
        }
    }
    return cost[rows][columns];
}

// A word cut short or written out, as "volt" or "ENTER" is, counts as two slips.
static size_t slips_between(const char *word, const char *name)
{
    size_t shared = least(strlen(word), strlen(name));
    size_t distance = edit_distance(word, name);
    if (shared >= 2 && SDL_strncasecmp(word, name, shared) == 0) {
        return least(distance, 2);
    }
    return distance <= (strlen(word) + 1) / 3 ? distance : LONGEST_WORD;
}

static const char *likely_name(struct vocabulary known, const char *word)
{
    const char *likely = NULL;
    size_t fewest = LONGEST_WORD;
    for (size_t row = 0; row < known.count; row++) {
        const char *name = name_in_row(known, row);
        size_t slips = name != NULL ? slips_between(word, name) : LONGEST_WORD;
        if (slips < fewest) {
            fewest = slips;
            likely = name;
        }
    }
    return likely;
}

bool spelling_refuse(struct vocabulary known, const char *word, struct problem *problem)
{
    const char *likely = likely_name(known, word);
    if (likely != NULL) {
        return FAIL(problem, "unknown %s \"%.60s\"; did you mean \"%s\"?", known.kind, word,
                    likely);
    }
    struct text_buffer names = {0};
    for (size_t row = 0; row < known.count; row++) {
        if (name_in_row(known, row) != NULL) {
            text_append_format(&names, "%s%s", names.length > 0 ? ", " : "",
                               name_in_row(known, row));
        }
    }
    problem_set(problem, "unknown %s \"%.60s\"; known are: %s", known.kind, word,
                text_string(&names));
    text_free(&names);
    return false;
}
