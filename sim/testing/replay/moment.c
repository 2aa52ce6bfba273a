#include "moment.h"

#include <string.h>

bool moment_is_in(const struct step *step)
{
    return step->file->firmware != NULL && step->verb == VERB_EXPECT && step->at != STEP_UNSET;
}

static void leave_out_errata(struct moment *moment)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        if (screen_text_has_sign(&moment->text, row, moment->errata->row)) {
            screen_text_set_row(&moment->text, row, NULL);
        }
    }
}

struct moment moment_of(const struct step *step, const struct screen_forms *forms)
{
    struct moment moment = {.step = step, .forms = forms};
    for (int row = 0; row < LCD_ROWS; row++) {
        const struct check *check = condition_find(&step->condition, CHECK_ROW, row);
        screen_text_set_row(&moment.text, row, check != NULL ? check->wanted->valuestring : NULL);
    }
    moment.form = screen_form_of(forms, &moment.text);
    if (forms->errata != NULL && strcmp(forms->errata->firmware, step->file->firmware) == 0) {
        moment.errata = forms->errata;
        leave_out_errata(&moment);
    }
    return moment;
}

const struct step *moment_step_after(const struct step *step)
{
    const struct step *end = step->file->steps + step->file->step_count;
    do {
        step++;
    } while (step < end && !moment_is_in(step));
    return step < end ? step : NULL;
}

bool moment_matches(const struct moment *moment, const struct screen_text *shown,
                    bool ignores_search)
{
    return screen_form_differences(moment->form, &moment->text, shown, ignores_search) == 0;
}

bool moment_is_at(const struct moment *moment, const struct position *position)
{
    const struct check *check = condition_find(&moment->step->condition, CHECK_FEN, STATE_FEN);
    char fen[FEN_SIZE];
    fen_write(position, fen);
    return check != NULL &&
           strncmp(fen, check->wanted->valuestring, strlen(check->wanted->valuestring)) == 0;
}

chess_move moment_move_from(const struct moment *moment, const struct position *before)
{
    if (condition_find(&moment->step->condition, CHECK_FEN, STATE_FEN) == NULL) {
        return moment->form->lists_moves
                   ? screen_forms_newest_move(moment->forms, &moment->text, before)
                   : NO_MOVE;
    }
    struct move_list legal;
    rules_legal_moves(before, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct position after = *before;
        position_play(&after, legal.moves[i]);
        if (moment_is_at(moment, &after)) {
            return legal.moves[i];
        }
    }
    return NO_MOVE;
}
