// What the text of a screen is about, and which parts of it differ from run to run. The situation
// cannot say that of a recorded screen, of which only the text is left.
#pragma once

#include "situation.h"

// The four rows as characters, each its UTF-8 bytes in one number. A `?` matches any other.
struct screen_text {
    uint32_t cells[LCD_ROWS][LCD_COLUMNS];
};

enum form_kind {
    FORM_OTHER,
    FORM_GAME,        // the user's turn
    FORM_THINKING,    // ends by itself, and drops keys that it does not know
    FORM_WAITING,     // ends by itself, and drops all keys
    FORM_TESTING,     // ends by itself, and keeps the keys for later
    FORM_LAST_MOVE,   // the computer's move has ended the game; EN goes on
    FORM_RESIGNATION, // CL plays on
    FORM_VARIATION,   // the line of the last search, if there is one; EN goes on
};

struct screen_form {
    enum form_kind kind;
    bool lists_moves; // a ply a row, the newest in the third, and then the coming move's number

    // How each row starts: `?` is any character and `#` any digit. After a leading `*` the text
    // may stand anywhere in the row. NULL fits any row.
    const char *signs[LCD_ROWS];

    // One letter for each column that varies:
    //   d  a digit of a clock            c  a digit, colon or space of a clock that may be longer
    //   s  decided by the search alone   x  anything
    //   o  a dot, or the o or O that it grows to
    // Or MARKS_VALUE for a centred "label: value" whose value the search decides.
    const char *marks[LCD_ROWS];
};

#define MARKS_VALUE "="

// What a released firmware showed wrongly. Its recordings are not held to that.
struct errata {
    const char *firmware;    // as a recording names it
    const char *row;         // the sign of a row that is not compared
    bool redo_hid_last_move; // it left out FORM_LAST_MOVE after RIGHT
};

// A profile's table. The first form whose signs fit counts.
struct screen_forms {
    const struct screen_form *forms;
    int count;
    int move_columns; // a listed move, with its number, ends before this column

    // The sign of the first row after a move from the book. NULL unless the firmware draws its
    // luck from the timing of its start, so that any change of that timing changes the book's
    // choices and the misjudgements of the weaker levels.
    const char *chance_book_sign;

    const struct errata *errata; // or NULL
};

// A row that is NULL matches anything. Short rows are filled up with spaces.
void screen_text_set_row(struct screen_text *text, int row, const char *utf8);
void screen_text_read(struct screen_text *text, const struct device *device);
bool screen_text_has_sign(const struct screen_text *text, int row, const char *sign);

// Never NULL. A screen that fits no form has FORM_OTHER and nothing that varies.
const struct screen_form *screen_form_of(const struct screen_forms *forms,
                                         const struct screen_text *text);

// One bit for each row that differs in more than its clocks. `form` is that of `expected`.
unsigned screen_form_differences(const struct screen_form *form, const struct screen_text *expected,
                                 const struct screen_text *shown, bool ignores_search);

// Whether that character may be another in a run with other timing or another engine.
bool screen_form_varies(const struct screen_form *form, int row, int column);

// --- For screens that list moves

// The newest move, if it is one that is due and legal in this position. Otherwise NO_MOVE.
chess_move screen_forms_newest_move(const struct screen_forms *forms,
                                    const struct screen_text *text, const struct position *before);

// Whether both have the same move numbers and squares, typed or played, however they spell them.
bool screen_forms_same_moves(const struct screen_forms *forms, const struct screen_text *a,
                             const struct screen_text *b);
