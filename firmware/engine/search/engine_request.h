// What goes into a search and what comes out. See engine.h.
#pragma once

#include "chess.h"
#include "engine_score.h"
#include "work_events.h"

#include <stddef.h>

#define ENGINE_MAX_DEPTH 40
#define ENGINE_LINE_MAX 16

enum engine_level {
    ENGINE_LEVEL_OFF, // no blur: full strength
    ENGINE_LEVEL_LIGHT,
    ENGINE_LEVEL_MEDIUM,
    ENGINE_LEVEL_STRONG,
    ENGINE_LEVEL_CLUB,
    ENGINE_LEVEL_CASUAL,
    ENGINE_LEVEL_1K, // no search
    ENGINE_LEVEL_COUNT,
};

// "off", "light", "medium", "strong", "club", "casual" or "1K".
const char *engine_level_name(enum engine_level level);

// The strengths that it can play at, in Elo.
#define ENGINE_RATING_LEAST 600
#define ENGINE_RATING_MOST 2600

// A principal variation. Its moves are legal in turn.
struct engine_line {
    int16_t score; // for the side to move; see engine_score.h
    uint8_t depth; // of the search that found it; 0 if there was none, and the score is static
    uint8_t length;
    chess_move moves[ENGINE_LINE_MAX];
};

// Why a search ended.
enum engine_ending {
    ENGINE_THINKING,     // it has not
    ENGINE_LIMIT,        // time, depth, nodes or the level's or rating's own limit
    ENGINE_STOPPED,      // by the callback
    ENGINE_NO_MOVE,      // mate or stalemate, or none of `root_moves` is legal
    ENGINE_ONLY_MOVE,    // the quick replies: the only legal move,
    ENGINE_ONLY_DEFENCE, // the only one that avoids mate next move,
    ENGINE_MATE_SEEN,    // it can mate or cannot avoid mate,
    ENGINE_OBVIOUS_MOVE, // or it is far ahead of the second best, and no surprise
};

struct engine_report {
    struct engine_line best;
    int line_count;      // how many of the request's `lines` are filled
    int completed_depth; // every line is searched at least this deep
    int selective_depth; // the longest line looked at, in plies
    uint64_t nodes;
    uint32_t elapsed_ms;
    uint32_t lead_ms;   // when the best move took the lead
    bool in_extra_time; // past `move_ms`, because the best move has just proved worse
    enum engine_ending ending;
    uint64_t cycles;                 // all that the callback was told of
    uint64_t work[WORK_EVENT_COUNT]; // the events behind those cycles
};

// All zero for no limit. Soft time per move is {time, 2 * time}.
struct engine_time {
    // No new depth starts after 55% of this, and the search ends before all of it is used...
    uint32_t move_ms;
    // ...unless its best move has just proved worse. Then it may finish the depth, up to this
    // time in all. Anything up to `move_ms` means no extra time.
    uint32_t limit_ms;
    // Start new depths to the very end: for when time that is saved is of no use to anyone.
    bool use_all;
};

struct engine_poll {
    uint32_t elapsed_ms; // since the search began, with the cycles just reported
    bool stop;           // move now
};

// Zero is the default for every field but `position`. What it points to must last for the search.
struct engine_request {
    const struct position *position;

    // The keys of the game's positions before this one, oldest first. Only the last 100 matter.
    const uint64_t *earlier_keys;
    size_t earlier_count;

    struct engine_time time;
    int max_depth;
    uint64_t max_nodes;

    bool analysis; // no quick replies
    enum engine_level level;
    int rating;    // 0 for none. It overrides the level, and makes no quick replies.
    uint32_t seed; // of their errors and choices; best kept the same for a whole game

    // The game began in the initial position: before move 30, repeat only if 0.3 pawns down.
    bool avoid_early_draw;

    // The best line of this side's search one move ago, for recognising an obvious move. NULL
    // after the book, an undo or a change of sides. It may be the last report's own `best`.
    const struct engine_line *previous;

    // Only these moves are considered, if there are any.
    const chess_move *root_moves;
    int root_move_count;

    // Room for the best few lines, each with another first move. They are sorted, best first.
    struct engine_line *lines;
    int line_capacity;

    // Called every 1 to 2 ms of device time, and once at the end, with the Cortex-M4 cycles worked
    // since the last call. Without it no time passes.
    struct engine_poll (*poll)(void *context, uint32_t cycles);

    // Called when a depth is completed, the best move changes, or extra time begins.
    void (*progress)(void *context, const struct engine_report *report);

    void *context;
};
