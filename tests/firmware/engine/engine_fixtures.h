// An engine with a clock of 168 MHz, and notes on how it was polled.
#pragma once

#include "chess_fixtures.h"
#include "engine.h"
#include "played_game.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define CYCLES_PER_MS 168000U

#define MIDDLEGAME_FEN "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 0 11"

// Every capture is answered by many others, so the search of captures explodes.
#define CROWDED_FEN "r1b1k1br/1nqqqqn1/1q4qq/q6Q/q6Q/QQ4Q1/1NQQQQN1/R1B1K1BR w - - 0 1"

struct fixture {
    struct engine engine;
    struct engine_memory memory;
    struct game_state game;
    struct engine_request request; // for the next search; it keeps its limits between searches

    uint64_t stop_at_cycles; // 0 for never
    uint64_t cycles;
    uint32_t most_cycles_per_poll;
    uint32_t polls;
    uint32_t depth_completed_ms;
    int completed_depth;
};

// The one fixture, filled with garbage and then set up afresh.
struct fixture *fixture_start(const char *fen);

// Also checks that the best line is legal.
const struct engine_report *fixture_think(struct fixture *fixture);

// The text lasts until the next call.
const char *fixture_best_move(struct fixture *fixture);

// Moves in coordinate notation, with one space between them.
void fixture_play(struct fixture *fixture, const char *moves);

// The engine plays both sides to the end of the game.
enum played_result fixture_play_out(struct fixture *fixture);

void assert_line_is_legal(const struct position *start, const struct engine_line *line);
