// The forms of our firmware's screens. screen_forms.h explains the notation.

#include "built_in.h"

#include "allocation.h"

#define VERDICT "              ss"
#define CLOCK "             cccd dd"
#define DOTS_AND_CLOCK "      oo     cccd dd"
#define WHOLE_ROW "xxxxxxxxxxxxxxxxxxxx"
#define BOX_LINE " xxxxxxxxxxxxxxxxxx"
#define SEARCHED_LINE " ssssssssssssssssss"

static const struct screen_form forms[] = {
    {FORM_THINKING, .signs[3] = "??#. ...", .marks = {VERDICT, NULL, CLOCK, DOTS_AND_CLOCK}},
    {FORM_THINKING, .signs[3] = "??#. .oO", .marks = {VERDICT, NULL, CLOCK, DOTS_AND_CLOCK}},
    {FORM_THINKING, .signs[0] = "AN ??#. E:",
     .marks = {"           xxxxxxxxx", WHOLE_ROW, WHOLE_ROW, "  xx   xxxx  cccd dd"}},
    {FORM_GAME, true, .signs[3] = "??#.????????????#:##", .marks = {VERDICT, NULL, CLOCK, CLOCK}},
    {FORM_LAST_MOVE, true, .signs[3] = "     <EN>", .marks[0] = VERDICT},
    {FORM_TESTING, .signs = {"*-WAIT-", "*testing batteries"}, .marks[2] = BOX_LINE},
    {FORM_WAITING, .signs[0] = "*-WAIT-"},
    {FORM_RESIGNATION, .signs = {"*-INFO-", "* resigns"}},
    {FORM_VARIATION, .signs[0] = "*-PV-", .marks = {NULL, SEARCHED_LINE, SEARCHED_LINE}},
    {FORM_OTHER, .signs[0] = "*-STAT-", .marks = {NULL, MARKS_VALUE, MARKS_VALUE}},
    // Any rebuild moves the address.
    {FORM_OTHER, .signs[0] = "*-SYSFAULT-", .marks[1] = "        xxxxxxxxxx"},
};

static const struct errata first_release = {
    .firmware = "ct800-sim 1.0.0 b6ad4764",
    .row = "* settings loaded ",
    .redo_hid_last_move = true,
};

const struct screen_forms built_in_screen_forms = {
    .forms = forms,
    .count = COUNT_OF(forms),
    .move_columns = 13,
    .chance_book_sign = "??????????????b ",
    .errata = &first_release,
};
