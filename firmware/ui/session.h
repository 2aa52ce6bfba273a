// All that the game screen and the menu work on, from power-on to power-off.
//
// Every change to the game's moves goes through here, so that none can miss being announced and
// saved, or leave something stale behind.
#pragma once

#include "console.h"
#include "engine.h"
#include "game.h"
#include "mate.h"
#include "move_entry.h"
#include "search_screens.h"
#include "storage.h"

// The last time that GO gave the user's side away.
struct handover {
    int32_t ply; // negative if it has not
    enum computer_side computer_before;
};

struct session {
    struct console console;
    struct game game;
    struct storage storage;
    struct announcer announcer;

    // The solver borrows the engine's room in both banks.
    union {
        struct engine engine;
        struct mate_solver mate_solver;
    };
    struct engine_memory *engine_memory;

    struct move_entry entry;
    struct last_search last_search;
    struct handover handover;
    uint32_t random;
    uint32_t game_seed;
    uint32_t clock_ticked_at;     // on console.play_ms
    bool computer_has_just_moved; // or its move has just been redone
    bool game_is_saved;           // so saving it again overwrites no other game
    bool told_of_weak_batteries;
    bool rom_is_faulty;
    bool user_has_had_a_turn;
};

// Starts the drivers and reads the stored settings.
void session_init(struct session *session, struct engine_memory *engine_memory);

uint32_t session_random(struct session *session);

// Call after changing the game's settings or sides, or the storage.
void session_update(struct session *session);

// From the initial position, with the stored settings.
void session_new_game(struct session *session);

// With the present settings, and the user to move.
void session_start_from(struct session *session, const struct position *position);

// For SAVE_NONE and SAVE_DAMAGED nothing has changed.
enum save_kind session_load(struct session *session);

// A move is saved before it is announced or shown, so none that anyone has seen can be lost.
void session_play(struct session *session, chess_move move, enum notifier notifier);
void session_play_computers_move(struct session *session, chess_move move, enum notifier notifier);
void session_auto_save(struct session *session);

// Gives the side to move to the computer.
void session_hand_over(struct session *session);

// To a ply, or from the end of a game to the last turn of a human. Both save, and are false if
// there is no such ply.
bool session_seek(struct session *session, int32_t ply);
bool session_take_back(struct session *session);

// Brings the game's clocks up to the present.
void session_tick_clock(struct session *session);

// Shows the dialogue if the batteries have turned weak or good since the last one. True if so.
bool session_tell_battery_news(struct session *session);

// Forgets what the engine has learned, and whatever the mate solver left in its place.
void session_reset_engine(struct session *session);
