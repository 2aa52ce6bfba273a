// The mate solver's working state. The caller provides the room and leaves the fields alone.
#pragma once

#include "movegen.h"

#define MATE_DEPTH_MAX 8

// The kinds of work that are counted. mate_costs.h gives the price of each.
enum mate_event {
    MATE_EVENT_PLAY,     // a move is played, and the search steps into the new position
    MATE_EVENT_GENERATE, // a position's moves are generated, and its checking squares found
    MATE_EVENT_SORT,     // one of those moves is looked at, to order them
    MATE_EVENT_TEST,     // a check is tested for being mate
    MATE_EVENT_PROBE,    // a position is looked up in the hash table, and stored
    MATE_EVENT_CLEAR,    // an entry of the hash table is cleared
    MATE_EVENT_COUNT,
};

struct mate_table {
    struct mate_entry *entries;
    uint32_t count;
};

struct mate_solver {
    const struct mate_request *request;
    struct mate_table table;
    bool checks_only;
    bool cancelled;
    uint32_t unreported_cycles;
    uint64_t events[MATE_EVENT_COUNT]; // of this call so far, which the costs are fitted to

    // These are indexed by the attacker's moves left, less one. That falls with each level of the
    // search, so no two levels share a place.
    chess_move last_attack[MATE_DEPTH_MAX];  // the latest move that forced mate
    chess_move last_defence[MATE_DEPTH_MAX]; // the latest move that escaped it
    chess_move attacks[MATE_DEPTH_MAX][MOVES_MAX];

    // How well a defender's move has served, by the piece and where it goes.
    uint8_t defence_merit[PIECE_TYPE_COUNT][SQUARE_COUNT];
};
