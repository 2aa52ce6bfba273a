#include "condition.h"

#include "row_pattern.h"

#include <string.h>

#define EVERY_ROW (-1)

static const struct member {
    const char *name;
    enum check_kind kind;
    int part;
    uint32_t maximum; // of a number
} members[] = {
    {"screen", CHECK_SHOWN, .part = STATE_LCD},
    {"not_screen", CHECK_NOT_SHOWN, .part = STATE_LCD},
    {"row1", CHECK_ROW, .part = 0},
    {"row2", CHECK_ROW, .part = 1},
    {"row3", CHECK_ROW, .part = 2},
    {"row4", CHECK_ROW, .part = 3},
    {"lcd", CHECK_ROW, .part = EVERY_ROW},
    {"red", CHECK_FLAG, .part = STATE_RED},
    {"green", CHECK_FLAG, .part = STATE_GREEN},
    {"backlight", CHECK_FLAG, .part = STATE_BACKLIGHT},
    {"buzzer", CHECK_FLAG, .part = STATE_BUZZER},
    {"display", CHECK_FLAG, .part = STATE_DISPLAY},
    {"powered", CHECK_FLAG, .part = STATE_POWERED},
    {"idle", CHECK_FLAG, .part = STATE_IDLE},
    {"mhz", CHECK_NUMBER, STATE_MHZ, .maximum = 1000},
    {"contrast", CHECK_NUMBER, STATE_CONTRAST, .maximum = 100},
    {"fen", CHECK_FEN, .part = STATE_FEN},
    {"not_fen", CHECK_NOT_FEN, .part = STATE_FEN},
};

void condition_add(struct condition *condition, struct check check)
{
    condition->checks = allocate_room(condition->checks, &condition->capacity, condition->count + 1,
                                      sizeof *condition->checks);
    condition->checks[condition->count++] = check;
}

const struct check *condition_find(const struct condition *condition, enum check_kind kind,
                                   int part)
{
    for (size_t i = 0; i < condition->count; i++) {
        if (condition->checks[i].kind == kind && condition->checks[i].part == part) {
            return &condition->checks[i];
        }
    }
    return NULL;
}

// --- Reading

static bool check_width(const struct json_reader *reader, const cJSON *node)
{
    const char *text = node->valuestring;
    size_t width = row_character_count(text);
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--) {
        width--;
    }
    return width <= LCD_COLUMNS ||
           JSON_REFUSE(reader, node, "a row has %d characters, not %zu", LCD_COLUMNS, width);
}

static bool read_check(const struct json_reader *reader, const cJSON *node,
                       const struct member *member, int part, struct condition *condition)
{
    condition_add(condition, (struct check){member->kind, part, node});

    bool flag;
    uint32_t number;
    const char *text;
    switch (member->kind) {
    case CHECK_FLAG:
        return json_read_flag(reader, node, &flag);
    case CHECK_NUMBER:
        return json_read_whole(reader, node, 0, member->maximum, &number);
    case CHECK_ROW:
        return json_read_text(reader, node, &text) && check_width(reader, node);
    default:
        return json_read_text(reader, node, &text);
    }
}

static bool read_list(const struct json_reader *reader, const cJSON *node,
                      const struct member *member, struct condition *condition)
{
    int row = 0;
    for (const cJSON *item = node->child; item != NULL; item = item->next) {
        int part = member->part == EVERY_ROW ? row++ : member->part;
        if (!read_check(reader, item, member, part, condition)) {
            return false;
        }
    }
    return node->child != NULL || JSON_REFUSE(reader, node, "\"%s\" is empty", member->name);
}

static bool read_member(const struct json_reader *reader, const cJSON *node,
                        const struct member *member, struct condition *condition)
{
    if (member->part == EVERY_ROW) {
        if (!cJSON_IsArray(node)) {
            return json_refuse_type(reader, node, "a list of the four rows");
        }
        int rows = cJSON_GetArraySize(node);
        return rows == LCD_ROWS
                   ? read_list(reader, node, member, condition)
                   : JSON_REFUSE(reader, node, "\"lcd\" takes %d rows, not %d", LCD_ROWS, rows);
    }
    if (cJSON_IsArray(node) && (member->kind == CHECK_SHOWN || member->kind == CHECK_NOT_SHOWN)) {
        return read_list(reader, node, member, condition);
    }
    return read_check(reader, node, member, member->part, condition);
}

bool condition_read(const struct json_reader *reader, const cJSON *node,
                    struct condition *condition)
{
    if (!cJSON_IsObject(node)) {
        return json_refuse_type(reader, node, "a condition such as {\"screen\": \"new game\"}");
    }
    const cJSON *found[COUNT_OF(members)];
    bool read = json_read_members(reader, node, VOCABULARY("condition", members), found);
    for (size_t i = 0; read && i < COUNT_OF(members); i++) {
        read = found[i] == NULL || read_member(reader, found[i], &members[i], condition);
    }
    return read &&
           (condition->count > 0 ||
            JSON_REFUSE(reader, node, "this condition is empty, so it would check nothing"));
}

// --- Checking

static bool is_shown(const char *text, const struct device_state *state)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        if (strstr(state->lcd[row], text) != NULL) {
            return true;
        }
    }
    return false;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool check_is_blind(const struct check *check, const struct device_state *state)
{
    if (check->kind != CHECK_FEN && check->kind != CHECK_NOT_FEN) {
        return false;
    }
    // A FEN with doubtful castling rights ends after the side to move.
    const char *wanted = check->wanted->valuestring;
    bool is_partial = strchr(state->fen, ' ') == strrchr(state->fen, ' ');
    return state->fen[0] == '\0' ||
           (is_partial && strlen(wanted) > strlen(state->fen) && starts_with(wanted, state->fen));
}

bool check_holds(const struct check *check, const struct device_state *state)
{
    const cJSON *wanted = check->wanted;
    switch (check->kind) {
    case CHECK_SHOWN:
        return is_shown(wanted->valuestring, state);
    case CHECK_NOT_SHOWN:
        return !is_shown(wanted->valuestring, state);
    case CHECK_ROW:
        return row_pattern_matches(wanted->valuestring, state->lcd[check->part]);
    case CHECK_FLAG:
        return state_member_number(state, check->part) == (uint32_t)cJSON_IsTrue(wanted);
    case CHECK_NUMBER:
        return state_member_number(state, check->part) == wanted->valuedouble;
    default:
        return !check_is_blind(check, state) &&
               starts_with(state->fen, wanted->valuestring) == (check->kind == CHECK_FEN);
    }
}

enum truth condition_judge(const struct condition *condition, const struct device_state *state)
{
    enum truth truth = TRUTH_HOLDS;
    for (size_t i = 0; i < condition->count; i++) {
        if (check_is_blind(&condition->checks[i], state)) {
            truth = TRUTH_UNKNOWN;
        } else if (!check_holds(&condition->checks[i], state)) {
            return TRUTH_FAILS;
        }
    }
    return truth;
}
