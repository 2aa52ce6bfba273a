// What a click asks for. A view sees the model as const, so it only queues actions, and the window
// runs them when the pass over the views is over.
#pragma once

#include "commands.h"

enum action_kind {
    // The window
    ACTION_COMMAND, // `number` is an enum command_id
    ACTION_TELL,
    ACTION_TELL_WHY,
    ACTION_DISMISS,
    ACTION_CLOSE_SHEET,
    ACTION_CLOSE_WINDOW, // with no further question
    ACTION_SET_BOARD_COLOURS,
    ACTION_SET_PLAYER, // to `text`

    // The device. `number` is an enum pad_key.
    ACTION_TAP_KEY,
    ACTION_HOLD_KEY,
    ACTION_RELEASE_KEY,
    ACTION_APPLY,
    ACTION_START_JOB,
    ACTION_CANCEL_JOB,
    ACTION_SET_TIME_SCALE,

    // The game
    ACTION_MOVE,       // made on the chessboard
    ACTION_SHOW_PLY,   // `number` of the listed game
    ACTION_STEP,       // by `number` plies
    ACTION_SET_PLAN,   // of the New game sheet
    ACTION_START_GAME, // by `plan`
    ACTION_KEEP_TRIES, // the first `number` moves of What if
    ACTION_TOGGLE_ALTERNATIVE,
    ACTION_TOGGLE_ANSWERS, // of the review
    ACTION_SHOW_ANSWER,
    ACTION_EDIT_SETUP,
    ACTION_FINISH_SETUP,

    // Files
    ACTION_GO_TO_PLACE,  // `number` is an enum place
    ACTION_CHOOSE_ENTRY, // `number` counts the folder's entries from 0
    ACTION_SET_FILE_NAME,
    ACTION_ACCEPT_FILE_NAME,
    ACTION_TOGGLE_SAVING_REVIEW,
    ACTION_SET_SAVING_FLOW, // if `number` is not 0
    ACTION_OFFER_TO_CLEAR_RECORDINGS,
    ACTION_USE_BUILT_IN_FIRMWARE,
    ACTION_SEARCH_GAMES, // for `text`
    ACTION_OPEN_LISTED,  // game `number`
};

struct action {
    enum action_kind kind;
    union {
        int number;
        chess_move move;
        struct board_input input;
        struct job job;
        struct game_plan plan;
        struct setup_edit edit;
        struct problem words;
        char text[UI_TEXT_SIZE];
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
