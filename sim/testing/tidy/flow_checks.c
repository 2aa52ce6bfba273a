#include "flow_checks.h"

#include "json_writer.h"
#include "likeness.h"
#include "row_pattern.h"

#include <stdlib.h>
#include <string.h>

#define MOVES_A_STEP 6
#define NEWEST_MOVE_ROW (LCD_ROWS - 2)
#define PAGES_REMEMBERED 200

static bool has_red(const struct moment *moment)
{
    const struct check *red = condition_find(&moment->step->condition, CHECK_FLAG, STATE_RED);
    return red != NULL && cJSON_IsTrue(red->wanted);
}

bool flow_check_awaits_a_change(const struct gesture *gesture)
{
    return !moment_matches(&gesture->at_once, &gesture->after.text, true);
}

static bool was_refused(const struct gesture *gesture)
{
    return gesture->kind != GESTURE_INPUT && has_red(&gesture->at_once) &&
           !flow_check_awaits_a_change(gesture) && gesture->after.form->kind == FORM_GAME &&
           (!has_red(&gesture->before) || gesture->kind == GESTURE_MOVE) &&
           moment_matches(&gesture->before, &gesture->after.text, true);
}

// --- Weights

// The row that names a page: the first, or in a box the second.
static const uint32_t *title_of(const struct moment *moment)
{
    return moment->text.cells[moment->text.cells[0][0] > UINT8_MAX ? 1 : 0];
}

static bool is_same_page(const struct moment *a, const struct moment *b)
{
    return memcmp(title_of(a), title_of(b), sizeof a->text.cells[0]) == 0;
}

static bool turns_back(const struct gesture *gesture)
{
    enum pad_key key = gesture->keys[0];
    return gesture->kind != GESTURE_KEY || key == PAD_EN || key == PAD_CL || key == PAD_MENU;
}

static enum check_weight weigh_page(const struct gestures *gestures,
                                    const enum check_weight *weights, size_t index)
{
    const struct gesture *gesture = &gestures->list[index];
    if (is_same_page(&gesture->after, &gesture[1].after)) {
        return WEIGHT_CHANGE; // a value is being turned
    }
    for (size_t i = index > PAGES_REMEMBERED ? index - PAGES_REMEMBERED : 0; i < index; i++) {
        if (weights[i] >= WEIGHT_NEW_PAGE &&
            is_same_page(&gestures->list[i].after, &gesture->after)) {
            return WEIGHT_CHANGE;
        }
    }
    return turns_back(gesture + 1) ? WEIGHT_GOAL : WEIGHT_NEW_PAGE;
}

static enum check_weight weigh(const struct gestures *gestures, const enum check_weight *weights,
                               size_t index, int moves_in_a_row)
{
    const struct gesture *gesture = &gestures->list[index];
    const struct gesture *next = index + 1 < gestures->count ? gesture + 1 : NULL;
    bool is_game = gesture->after.form->kind == FORM_GAME;
    if (likeness_ends_by_itself(gesture->after.form->kind)) {
        return next == NULL ? WEIGHT_NECESSARY : WEIGHT_NONE;
    }
    if (next == NULL || was_refused(gesture) ||
        (flow_check_awaits_a_change(gesture) && (!is_game || next->kind == GESTURE_INPUT))) {
        return WEIGHT_NECESSARY;
    }
    if (gesture->kind == GESTURE_MOVE || gesture->kind == GESTURE_INTERRUPT) {
        return next->kind != GESTURE_MOVE && is_game ? WEIGHT_NECESSARY
               : moves_in_a_row % MOVES_A_STEP == 0  ? WEIGHT_GOAL
                                                     : WEIGHT_CHANGE;
    }
    if (moment_matches(&gesture->before, &gesture->after.text, true)) {
        return WEIGHT_NONE;
    }
    if (is_game) {
        bool jumps = gesture->before.form->kind == FORM_GAME && gesture->keys[0] > PAD_H8 &&
                     gesture->keys[0] != PAD_CL;
        return jumps && next->keys[0] != gesture->keys[0] ? WEIGHT_GOAL : WEIGHT_CHANGE;
    }
    return weigh_page(gestures, weights, index);
}

enum check_weight *flow_checks_weigh(const struct gestures *gestures)
{
    enum check_weight *weights = allocate_zeroed(gestures->count + 1, sizeof *weights);
    int moves_in_a_row = 0;
    for (size_t i = 0; i < gestures->count; i++) {
        moves_in_a_row = gestures->list[i].kind == GESTURE_MOVE ? moves_in_a_row + 1 : 0;
        weights[i] = weigh(gestures, weights, i, moves_in_a_row);
    }
    return weights;
}

// --- Writing

// With a `?` for each character that varies. Empty if no other is left.
static struct text_buffer steady_row(const struct moment *moment, int row)
{
    const struct check *check = condition_find(&moment->step->condition, CHECK_ROW, row);
    const char *text = check != NULL ? check->wanted->valuestring : "";
    struct text_buffer pattern = {0};
    size_t kept = 0;
    bool says_something = false;
    for (int column = 0; column < LCD_COLUMNS; column++) {
        size_t size = row_character_size(text);
        bool varies = screen_form_varies(moment->form, row, column);
        bool is_space = size == 0 || *text == ' ';
        // Where a clock may stand but none does, none will.
        bool is_wild = varies && (!is_space || row != NEWEST_MOVE_ROW ||
                                  moment->text.cells[row][LCD_COLUMNS - 1] != ' ');
        text_append_bytes(&pattern,
                          is_wild    ? "?"
                          : is_space ? " "
                                     : text,
                          is_wild || is_space ? 1 : size);
        kept = is_wild || !is_space ? pattern.length : kept;
        bool is_frame = size > 1 && (column == 0 || column == LCD_COLUMNS - 1);
        says_something |= !varies && !is_space && !is_frame;
        text += size;
    }
    text_truncate(&pattern, says_something ? kept : 0);
    return pattern;
}

static bool write_row(struct text_buffer *json, const struct moment *moment, int row)
{
    static const char *const names[LCD_ROWS] = {"row1", "row2", "row3", "row4"};
    struct text_buffer pattern = steady_row(moment, row);
    bool is_written = pattern.length > 0;
    if (is_written) {
        json_write_text(json, names[row], pattern.bytes);
    }
    text_free(&pattern);
    return is_written;
}

static void write_game(struct text_buffer *json, const struct gesture *gesture)
{
    if (!write_row(json, &gesture->after, NEWEST_MOVE_ROW)) {
        write_row(json, &gesture->after, 0);
    }
    bool is_typing = gesture->kind == GESTURE_KEY && gesture->keys[0] <= PAD_H8;
    if (is_typing || gesture->fen == NULL) {
        write_row(json, &gesture->after, LCD_ROWS - 1);
    }
    if (gesture->fen != NULL) {
        json_write_text(json, "fen", gesture->fen);
    }
}

// A box's frame is left out if its lines say enough.
static void write_page(struct text_buffer *json, const struct moment *moment)
{
    bool is_box = title_of(moment) != moment->text.cells[0];
    bool has_a_row = false;
    for (int row = is_box ? 1 : 0; row < (is_box ? LCD_ROWS - 1 : LCD_ROWS); row++) {
        has_a_row |= write_row(json, moment, row);
    }
    if (!has_a_row && !write_row(json, moment, 0)) {
        json_write_text(json, "row1", "");
    }
}

void flow_check_write(struct text_buffer *json, const struct gesture *gesture)
{
    bool waits = !was_refused(gesture) &&
                 (flow_check_awaits_a_change(gesture) || gesture->after.form->lists_moves);
    json_write_open(json, waits ? "wait_for" : "expect", '{');
    if (was_refused(gesture)) {
        json_write_flag(json, "red", true);
    } else if (gesture->after.form->lists_moves) {
        write_game(json, gesture);
    } else {
        write_page(json, &gesture->after);
    }
    text_append_char(json, '}');
}
