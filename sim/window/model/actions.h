// What a click asks for. A view sees the model as const, so it only queues actions, and the window
// runs them when the pass over the views is over.
#pragma once

#include "commands.h"

enum action_kind {
    ACTION_COMMAND, // `number` is an enum command_id
    ACTION_TELL,
    ACTION_TELL_WHY,
    ACTION_DISMISS,
    ACTION_TAKE_OFFER,
    ACTION_CLOSE_SHEET,
    ACTION_CLOSE_WINDOW, // with no further question

    // The device. `number` is an enum pad_key.
    ACTION_TAP_KEY,
    ACTION_HOLD_KEY,
    ACTION_RELEASE_KEY,
    ACTION_APPLY,
    ACTION_START_JOB,
    ACTION_CANCEL_JOB,
    ACTION_SET_TIME_SCALE,

    // The game
    ACTION_MOVE,       // made on the chessboard: it is played, or tried if an analysis takes moves
    ACTION_STEP,       // the view, by `number` plies
    ACTION_TURN_GAME,  // of the open file: forwards if `number` is positive
    ACTION_KEEP_TRIES, // the first `number` moves of What if
    ACTION_TOGGLE_ALTERNATIVE,

    // The file chooser
    ACTION_GO_TO_PLACE,  // `number` is an enum place
    ACTION_CHOOSE_ENTRY, // `number` counts the folder's entries from 0
    ACTION_SAVE_HERE,
    ACTION_USE_BUILT_IN_FIRMWARE,
};

struct action {
    enum action_kind kind;
    union {
        int number;
        chess_move move;
        struct board_input input;
        struct job job;
        struct problem words;
    };
};

// Start with a zeroed struct.
struct action_queue {
    struct action *actions;
    size_t count, capacity;
};

void actions_add(struct action_queue *queue, struct action action);

// Runs them in order and frees the queue. True if there were any.
bool actions_run(struct action_queue *queue, struct model *model);
