// The arguments of the UCI commands `setoption`, `position` and `go`. As the protocol says, words
// that mean nothing are skipped.
#pragma once

#include "game_state.h"
#include "problem.h"

// Returns the next word, ending it with a NUL and moving the cursor past it, or "" at the end.
char *uci_next_word(char **cursor);

// Either is "" if it is missing.
struct uci_setting {
    const char *name; // with one space between its words
    const char *value;
};

struct uci_setting uci_parse_setting(char *arguments);

struct uci_position {
    struct game_state game;
    bool from_start; // the game began in the initial position
};

// A mistake changes nothing.
bool uci_parse_position(char *arguments, struct uci_position *position, struct problem *problem);

enum uci_limit {
    UCI_WHITE_TIME,
    UCI_BLACK_TIME,
    UCI_WHITE_INCREMENT,
    UCI_BLACK_INCREMENT,
    UCI_MOVES_TO_GO,
    UCI_MOVE_TIME,
    UCI_DEPTH,
    UCI_NODES,
    UCI_MATE,
    UCI_PERFT,
    UCI_LIMIT_COUNT,
};

struct uci_go {
    bool has[UCI_LIMIT_COUNT];
    uint64_t limits[UCI_LIMIT_COUNT]; // each within the range that makes sense for it
    bool infinite;                    // also if there is no limit at all
    bool ponders;
    struct move_list search_moves; // legal, and each there once
};

bool uci_parse_go(char *arguments, const struct position *position, struct uci_go *go,
                  struct problem *problem);
