// The forms of the original's screens. screen_forms.h explains the notation.

#include "lcd_profile.h"

#include "allocation.h"

#define VERDICT "              ss"
#define CLOCK "             cccd dd"
#define WHOLE_ROW "xxxxxxxxxxxxxxxxxxxx"
#define BOX_LINE " xxxxxxxxxxxxxxxxxx"
#define SEARCHED_LINE " ssssssssssssssssss"
#define LIVE_SCORE "           xxxxxxxxx"

static const struct screen_form forms[] = {
    {FORM_THINKING, .signs[3] = "??#. ...", .marks = {VERDICT, NULL, CLOCK, CLOCK}},
    {FORM_THINKING, .signs[0] = "IN ??#. ",
     .marks = {LIVE_SCORE, WHOLE_ROW, WHOLE_ROW, "  xx   xxxxxxcccd dd"}},
    {FORM_THINKING, .signs[0] = "AN ??#. ",
     .marks = {LIVE_SCORE, WHOLE_ROW, WHOLE_ROW, "  xx   xxxx  cccd dd"}},
    {FORM_THINKING, .signs[0] = "MTI", .marks[3] = CLOCK},
    {FORM_GAME, true, .signs[3] = "??#.????????????#:##", .marks = {VERDICT, NULL, CLOCK, CLOCK}},
    {FORM_LAST_MOVE, true, .signs[3] = "     <OK>", .marks = {VERDICT, NULL, CLOCK, CLOCK}},
    {FORM_WAITING, .signs = {"*-WAIT-", "*battery check"}, .marks[2] = BOX_LINE},
    {FORM_WAITING, .signs[0] = "*-WAIT-"},
    {FORM_RESIGNATION, .signs[1] = "* resigns."},
    {FORM_VARIATION, .signs[0] = "*-PV-", .marks = {NULL, SEARCHED_LINE, SEARCHED_LINE}},
    // It offers CL only if the search has left a line.
    {FORM_OTHER, .signs[0] = "*-STAT-", .marks = {NULL, MARKS_VALUE, MARKS_VALUE, SEARCHED_LINE}},
    // Any rebuild moves the address.
    {FORM_OTHER, .signs[0] = "*-SYSFAULT-", .marks[1] = "        xxxxxxxxxxx"},
};

const struct screen_forms lcd_screen_forms = {
    .forms = forms,
    .count = COUNT_OF(forms),
    .move_columns = 13,
};
