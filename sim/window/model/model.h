// All that the window knows, apart from how it looks. The views read it, and actions.h changes it.
//
// It can only look at the device. What the user wants done there waits in `inputs` and `jobs`
// for the driver, so the model may be changed from inside the device's pace hook.
#pragma once

#include "advice.h"
#include "file_chooser.h"
#include "firmware_choice.h"
#include "game_keeper.h"
#include "game_review.h"
#include "input_queue.h"
#include "mate_finder.h"
#include "old_recordings.h"
#include "open_file.h"
#include "pacer.h"
#include "position_setup.h"
#include "present_game.h"
#include "recorder.h"
#include "ui_file.h"
#include "voltage_log.h"

// A mate that the device has found. It stays while the chessboard is at its position.
struct found_mate {
    uint64_t key;
    struct mate_line line;
    int shown; // how many of its plies are made on the chessboard
};

struct model {
    // Set by the driver.
    const struct device *device;
    const struct recorder *recorder;
    struct old_recordings old_recordings;
    bool runs_image;
    bool scripted;              // a script drives the device, not the user
    struct problem script_step; // what it is doing; empty if there is no script

    // Asked of the driver.
    struct input_queue inputs;
    struct job_queue jobs;
    struct firmware_choice firmware;
    bool closed;

    struct pacer pacer;
    struct present_game game;
    struct game_keeper keeper;
    struct open_file file;
    struct advice advice;
    struct game_review review;
    struct found_mate mate;
    struct position_setup setup;
    struct game_plan usual_plan; // as the device's last new game began
    struct game_plan plan;       // as the New game sheet shows it
    char typed_try[sizeof "e7e8q"];
    struct voltage_log voltages;
    struct file_chooser chooser;
    struct notice notice;
    struct ui_state ui;
    struct ui_file ui_file;
};

void model_free(struct model *model);

// Catches up with the device and the analysis. True if there was news.
bool model_refresh(struct model *model);

// Turns the chessboard so that a lone human's pieces are below.
void model_face_the_player(struct model *model);

// Leaving the study view ends all that keeps moves from being played.
void model_show_view(struct model *model, enum main_view view);

// Goes through the found mate if there is one, and else through the game.
void model_step(struct model *model, int plies);

// Ends a second try, and shows the review's better move even if answers are hidden.
void model_show_answer(struct model *model);

// Closes, or first asks if a game is unkept or the backup RAM lacks its last moves.
void model_ask_to_close(struct model *model);

// Writes down what is to last until the next start.
void model_remember(struct model *model);

// Stops the device in favour of one with this flash image, or with NULL the built-in firmware.
void model_change_firmware(struct model *model, const char *path);

// --- Asking things of the driver. While a script drives the device, these only say so.

bool model_may_act(struct model *model);
void model_press(struct model *model, enum pad_key key, bool held);
void model_apply(struct model *model, struct board_input input);
void model_start(struct model *model, struct job job);

// A move from the chessboard. It is played, or only tried if an analysis takes moves.
void model_move(struct model *model, chess_move move);

// A key of the keyboard. While moves are only tried, it types those and stays off the device.
void model_type_key(struct model *model, enum pad_key key);

// Loads a file's only game, lists its games if it has more, or runs it if it is a flash image.
void model_open_file(struct model *model, const char *path);

// The same, but the first of many games is loaded too, behind the list.
void model_open_first_file(struct model *model, const char *path);

// Each reads a game at once, and queues the typing.
void model_open_listed(struct model *model, size_t number);
void model_open_text(struct model *model, const char *text);
void model_open_neighbour(struct model *model, bool next);

// Queues the typing of the set-up position. False if it cannot be played.
bool model_finish_setup(struct model *model);

// Says how much room they take, with a button that deletes them.
void model_offer_to_clear_recordings(struct model *model);

// Does what the notice's button stands for.
void model_take_offer(struct model *model);

// --- Questions

// The window is closed, or another firmware is chosen.
bool model_is_done_with_device(const struct model *model);

// Inputs, jobs or analysis are still under way.
bool model_is_busy(const struct model *model);

bool model_offers_saved_game(const struct model *model);

// The usual plan, with the rating that the last game suggests.
struct game_plan model_next_plan(const struct model *model);

// The listed game comes from a file that has a game after it, or before it.
bool model_has_neighbour(const struct model *model, bool next);

// A sheet is open or a position is being set up, so no key of the keyboard reaches the device.
bool model_has_keyboard(const struct model *model);

// In the study view, unless one of the device's own pages needs the left and right arrows.
bool model_arrows_browse(const struct model *model);

// Moves on the chessboard are judged, and not played.
bool model_tries_moves(const struct model *model);

// The position on the chessboard and the move that led to it. Moves that still wait to be typed
// count as made, and so do those of What if and of a found mate. False if no game is known.
bool model_shown_position(const struct model *model, struct position *position,
                          chess_move *last_move);
