#include "screen_diff.h"

#include "row_pattern.h"

#include <stdio.h>
#include <string.h>

#define OPEN_CELL "·" // beside a `screen` text, where anything may stand

struct place {
    int row, column;
};

static const char *skip_characters(const char *text, int count)
{
    for (; count > 0; count--) {
        text += row_character_size(text);
    }
    return text;
}

static int count_matches(const char *text, const char *shown)
{
    int matches = 0;
    while (*text != '\0' && *shown != '\0') {
        bool blank = *text == ' ';
        matches += row_pattern_step(&text, &shown) && !blank;
    }
    return matches;
}

// In a row that is still free. Its row is LCD_ROWS if there is none.
static struct place best_place(const char *text, const struct device_state *state,
                               const struct screen_diff *diff)
{
    size_t length = row_character_count(text);
    int last_column = length < LCD_COLUMNS ? LCD_COLUMNS - (int)length : 0;
    struct place best = {LCD_ROWS, 0};
    int most = -1;
    for (int row = 0; row < LCD_ROWS; row++) {
        for (int column = 0; column <= last_column && diff->expected[row][0] == '\0'; column++) {
            int matches = count_matches(text, skip_characters(state->lcd[row], column));
            if (matches > most) {
                most = matches;
                best = (struct place){row, column};
            }
        }
    }
    return best;
}

static void lay_text(const struct check *check, struct place place,
                     const struct device_state *state, struct screen_diff *diff)
{
    const char *text = check->wanted->valuestring;
    const char *shown = skip_characters(state->lcd[place.row], place.column);
    bool whole_row = check->kind == CHECK_ROW;
    char *cell = diff->expected[place.row];
    for (int column = 0; column < LCD_COLUMNS; column++) {
        if (!whole_row && (column < place.column || *text == '\0')) {
            cell += sprintf(cell, "%s", OPEN_CELL);
            continue;
        }
        bool printable = (unsigned char)*text >= ' ';
        size_t size = printable ? row_character_size(text) : 1;
        memcpy(cell, printable ? text : " ", size);
        cell += size;
        bool literal_differs = !whole_row && *text == ROW_WILDCARD && *shown != ROW_WILDCARD;
        bool differs = !row_pattern_step(&text, &shown) || literal_differs;
        diff->differences[place.row] |= (uint32_t)differs << column;
    }
    *cell = '\0';
    diff->expects_text = true;
}

static void mark_columns(uint32_t *marks, size_t first, size_t count)
{
    for (size_t column = first; column < first + count && column < LCD_COLUMNS; column++) {
        *marks |= UINT32_C(1) << column;
    }
}

static void mark_found(const struct check *check, const struct device_state *state,
                       struct screen_diff *diff)
{
    const char *text = check->wanted->valuestring;
    if (check->kind == CHECK_ROW) {
        mark_columns(&diff->differences[check->part], 0, row_character_count(text));
        return;
    }
    for (int row = 0; row < LCD_ROWS; row++) {
        const char *found = strstr(state->lcd[row], text);
        if (found != NULL) {
            mark_columns(&diff->differences[row], LCD_COLUMNS - row_character_count(found),
                         row_character_count(text));
        }
    }
}

// Rows first, so that the texts take the rows that are left.
static void lay_wanted(const struct condition *condition, const struct device_state *state,
                       struct screen_diff *diff)
{
    for (size_t i = 0; i < condition->count; i++) {
        const struct check *check = &condition->checks[i];
        if (check->kind == CHECK_ROW && diff->differences[check->part] == 0) {
            lay_text(check, (struct place){check->part, 0}, state, diff);
        }
    }
    for (size_t i = 0; i < condition->count; i++) {
        const struct check *check = &condition->checks[i];
        if (check->kind != CHECK_SHOWN) {
            continue;
        }
        struct place place = best_place(check->wanted->valuestring, state, diff);
        if (place.row < LCD_ROWS) {
            lay_text(check, place, state, diff);
        }
    }
}

void screen_diff_make(const struct condition *condition, bool forbidden,
                      const struct device_state *state, struct screen_diff *diff)
{
    *diff = (struct screen_diff){0};
    if (condition == NULL) {
        return;
    }
    if (!forbidden) {
        lay_wanted(condition, state, diff);
    }
    for (size_t i = 0; i < condition->count; i++) {
        enum check_kind kind = condition->checks[i].kind;
        if (forbidden ? kind == CHECK_SHOWN || kind == CHECK_ROW : kind == CHECK_NOT_SHOWN) {
            mark_found(&condition->checks[i], state, diff);
        }
    }
}
