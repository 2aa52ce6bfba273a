// All that the window knows and can do, apart from how it looks. The views read this struct, and
// change the device only through the tap queue, the jobs and desk_apply().
#pragma once

#include "advice.h"
#include "folder_list.h"
#include "game_record.h"
#include "jobs.h"
#include "pacer.h"
#include "rig.h"
#include "tap_queue.h"
#include "voltage_log.h"

enum desk_sheet {
    SHEET_NONE,
    SHEET_HELP,
    SHEET_SIDE,
    SHEET_LEVEL,
    SHEET_OPEN,
    SHEET_SAVE_PGN,
    SHEET_SAVE_TEST,
    SHEET_REWIND,
    SHEET_CLOSE,
    SHEET_COUNT
};

// The message at the bottom of the window.
struct notice {
    struct problem message; // empty if there is none
    bool is_error;
    int64_t expires_at; // on the host's clock
    const char *offer;  // NULL, or the label of a button that starts `job`
    struct job job;
};

// A chess file that has been read, and waits to be typed into the device.
struct incoming_file {
    struct chess_game game;
    char *path; // NULL for pasted text
    size_t number;
};

struct desk {
    struct rig rig;
    struct tap_queue taps;
    struct job_queue jobs;
    struct pacer pacer;
    uint32_t speed; // a multiple, or PACER_UNLIMITED while thinking
    bool paused;
    bool scripted;              // a script drives the device, not the user
    struct problem script_step; // what it is doing; empty if there is no script

    struct situation situation; // as last taken over
    struct game_record score;
    struct incoming_file incoming;
    char *file_path; // of the score sheet's file, and which of its games that is
    size_t file_number;
    size_t refused_number; // the game of that file that was last found faulty, or 0
    bool saved_game_declined;

    struct advice advice;
    struct voltage_log voltages;
    struct folder_list folder;
    struct notice notice;

    enum desk_sheet sheet;
    bool show_board, show_bench, flipped, muted, has_sound;
    bool screenshot_wanted;
    bool closed;
};

void desk_free(struct desk *desk);

// Call it when the rig has got another device.
void desk_meet_device(struct desk *desk);

// Catches up with the device's announcements and the rig's troubles. True if there was news.
bool desk_refresh(struct desk *desk);

// --- Notices. Information goes away by itself; an error, or what names a file, stays.

PRINTF_LIKE(2) void desk_tell(struct desk *desk, const char *format, ...);
PRINTF_LIKE(2) void desk_tell_lasting(struct desk *desk, const char *format, ...);

// Why something was not done, as a sentence.
void desk_tell_why(struct desk *desk, const struct problem *reason);
void desk_complain(struct desk *desk, const struct problem *problem);

// Adds a button to the present notice.
void desk_offer(struct desk *desk, const char *label, struct job job);
void desk_dismiss(struct desk *desk);

// Only if it would go away by itself: once the user acts again, it is out of date.
void desk_dismiss_passing(struct desk *desk);

// --- Acting on the device. While a script drives it, these only say so.

bool desk_may_act(struct desk *desk);
void desk_press(struct desk *desk, enum pad_key key, bool held);
void desk_apply(struct desk *desk, struct board_input input);
void desk_start(struct desk *desk, struct job job);

// --- Questions

// No human has moved or set up a position in the device's game.
bool desk_game_is_fresh(const struct desk *desk);
bool desk_game_is_over(const struct desk *desk);
bool desk_is_offered_resignation(const struct desk *desk);
bool desk_has_game_to_continue(const struct desk *desk);

// The position on the companion board and the move that led to it. Moves that still wait to be
// typed count as made, and so do those of What if. False if no game is known.
bool desk_shown_position(const struct desk *desk, struct position *position, chess_move *last_move);

// Turns the board so that a lone human's pieces are below.
void desk_face_the_player(struct desk *desk);

// Closes, or first asks if moves would be lost.
void desk_ask_to_close(struct desk *desk);
