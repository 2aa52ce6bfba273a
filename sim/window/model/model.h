// All that the window knows, apart from how it looks. The views read it, and actions.h changes it.
//
// It can only look at the device. What the user wants done there waits in `inputs` and `jobs`
// for the driver, so the model may be changed from inside the device's pace hook.
#pragma once

#include "advice.h"
#include "firmware_choice.h"
#include "folder_list.h"
#include "game_keeper.h"
#include "input_queue.h"
#include "open_file.h"
#include "pacer.h"
#include "present_game.h"
#include "recorder.h"
#include "ui_file.h"
#include "voltage_log.h"

struct model {
    // Set by the driver.
    const struct device *device;
    const struct recorder *recorder;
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
    struct voltage_log voltages;
    struct folder_list folder;
    struct notice notice;
    struct ui_state ui;
    struct ui_file ui_file;
};

void model_free(struct model *model);

// Catches up with the device and the analysis. True if there was news.
bool model_refresh(struct model *model);

// Turns the chessboard so that a lone human's pieces are below.
void model_face_the_player(struct model *model);

// Closes, or first asks if a game is unkept or the backup RAM lacks its last moves.
void model_ask_to_close(struct model *model);

// Writes down what is to last until the next start.
void model_remember(struct model *model);

// Stops the device in favour of one with this flash image, or with NULL the built-in firmware.
void model_change_firmware(struct model *model, const char *path);

// --- Asking things of the driver. While a script drives the device, these only say so.

void model_press(struct model *model, enum pad_key key, bool held);
void model_apply(struct model *model, struct board_input input);
void model_start(struct model *model, struct job job);

// Each reads a game at once, and queues the typing. A flash image changes the firmware instead.
void model_open_file(struct model *model, const char *path);
void model_open_text(struct model *model, const char *text);
void model_open_neighbour(struct model *model, bool next);

// Does what the notice's button stands for.
void model_take_offer(struct model *model);

// --- Questions

// The window is closed, or another firmware is chosen.
bool model_is_done_with_device(const struct model *model);

// Inputs, jobs or analysis are still under way.
bool model_is_busy(const struct model *model);

bool model_offers_saved_game(const struct model *model);

// The position on the chessboard and the move that led to it. Moves that still wait to be typed
// count as made, and so do those of What if. False if no game is known.
bool model_shown_position(const struct model *model, struct position *position,
                          chess_move *last_move);
