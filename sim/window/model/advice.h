// Which analysis functions are on, and their latest results. It is told a position and never sees
// the device, so it cannot change what that does or records. Start with a zeroed struct.
//
// Territory and Hints are switches of their own. Of the other four, one at a time is the topic.
#pragma once

#include "analysis_worker.h"

enum territory_style {
    TERRITORY_OFF,
    TERRITORY_TINTED, // whole squares
    TERRITORY_GRADED, // markers that grow with the lead in attackers
    TERRITORY_STYLE_COUNT
};

// One question to the engine. A quick answer comes first, then the thorough one.
struct consultation {
    struct analysis_worker *worker; // started when first needed
    struct analysis_request request;
    struct analysis result;
    bool asked, answered, settled;
};

struct advice {
    enum territory_style territory;
    bool hints_on;
    bool has_topic;
    enum analysis_function topic;

    struct game_state game_state;
    chess_move enquired; // in `game_state`; without one Enquire is about `played`
    chess_move played;   // what led to `game_state`, or NO_MOVE
    struct game_state before_it;
    struct tried_move tries[ANALYSIS_TRY_LIMIT];
    size_t try_count;
    bool next_is_alternative; // the next try starts from the real position again

    struct consultation hints, about_topic;
};

void advice_free(struct advice *advice);

// Territory goes through its styles.
void advice_toggle(struct advice *advice, enum analysis_function function);
bool advice_is_on(const struct advice *advice, enum analysis_function function);

// Switches off all but Hints, which are the one help that suits a game in progress.
void advice_keep_only_hints(struct advice *advice);

// Asks what has to be asked about this ply of the game, and takes in answers. `game` is NULL if
// there is none. Hints are left out unless `wants_hints`. False, and all is off, if there is no
// thread.
bool advice_update(struct advice *advice, const struct chess_game *game, size_t ply,
                   bool wants_hints, struct problem *problem);
bool advice_is_working(const struct advice *advice);

// --- Enquire and What if, in which moves on the chessboard are tried and not played

bool advice_takes_moves(const struct advice *advice);

// Changes the game state's position into the one in which the next move is tried.
void advice_apply_trial(const struct advice *advice, struct position *position,
                        chess_move *last_move);

// False if What if holds all the moves that it can.
bool advice_try_move(struct advice *advice, chess_move move);

// Keeps the first `count` of the tried moves.
void advice_keep_tries(struct advice *advice, size_t count);
