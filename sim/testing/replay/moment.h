// One check of a recording, taken as a picture of where the device was.
#pragma once

#include "screen_forms.h"
#include "script.h"

struct moment {
    const struct step *step;
    const struct screen_forms *forms;
    struct screen_text text; // rows that the step does not name match anything
    const struct screen_form *form;
    const struct errata *errata; // of the firmware that made the recording, or NULL
};

// An `expect` with a time, in a file that names its firmware.
bool moment_is_in(const struct step *step);

struct moment moment_of(const struct step *step, const struct screen_forms *forms);

// The next such step of the same file, or NULL.
const struct step *moment_step_after(const struct step *step);

bool moment_matches(const struct moment *moment, const struct screen_text *shown,
                    bool ignores_search);

// False also if the moment names no position.
bool moment_is_at(const struct moment *moment, const struct position *position);

// The move that had been played from this position, by the moment's own position or, since older
// recordings have none, by its screen. NO_MOVE if it shows none.
chess_move moment_move_from(const struct moment *moment, const struct position *before);
