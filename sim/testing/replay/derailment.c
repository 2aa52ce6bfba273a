#include "derailment.h"

static bool has_wrong(const struct replay *replay, enum check_kind kind)
{
    for (size_t i = 0; i < replay->wrong.count; i++) {
        if (replay->wrong.checks[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static bool is_blank(const uint32_t *cells)
{
    int column = 0;
    while (column < LCD_COLUMNS && cells[column] == ' ') {
        column++;
    }
    return column == LCD_COLUMNS;
}

// Several rows have text, and none of it is as recorded.
static bool has_nothing_in_common(const struct moment *moment, const struct sight *sight)
{
    unsigned differences = screen_form_differences(moment->form, &moment->text, &sight->text, true);
    int rows_with_text = 0;
    for (int row = 0; row < LCD_ROWS; row++) {
        if (!is_blank(moment->text.cells[row])) {
            rows_with_text++;
            if ((differences >> row & 1) == 0) {
                return false;
            }
        }
    }
    return rows_with_text > 1;
}

static const char *compare_effects(const struct replay *replay, const struct moment *moment,
                                   const struct sight *sight)
{
    if (replay->moment.step == NULL) {
        return NULL;
    }
    const struct screen_form *form = screen_form_of(moment->forms, &replay->shown);
    bool has_changed = screen_form_differences(form, &replay->shown, &sight->text, true) != 0;
    bool had_changed = !moment_matches(&replay->moment, &moment->text, true);
    if (has_changed == had_changed) {
        return NULL;
    }
    return had_changed ? "a key was dropped: the screen changed in the recording, and does not now"
                       : "the screen has changed where the recorded one did not";
}

const char *derailment_find(const struct replay *replay, const struct moment *moment,
                            const struct sight *sight)
{
    if (sight->kind != moment->form->kind && likeness_ends_by_itself(sight->kind)) {
        return "the device is still busy, so a key would be dropped";
    }
    if (has_wrong(replay, CHECK_FEN)) {
        return "the game has become another";
    }
    if (!has_wrong(replay, CHECK_ROW)) {
        return NULL;
    }
    const char *effect = compare_effects(replay, moment, sight);
    if (effect != NULL) {
        return effect;
    }
    if (sight->kind != moment->form->kind || has_nothing_in_common(moment, sight)) {
        return "the device is on another screen";
    }
    bool is_same_game = !moment->form->lists_moves ||
                        screen_forms_same_moves(moment->forms, &moment->text, &sight->text);
    return is_same_game ? NULL : "the game has become another";
}
