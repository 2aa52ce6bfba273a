// The six analysis functions, as plain data. analysis_text.h puts them into words, and
// analysis_worker.h runs them off the interface thread.
//
// They use a second copy of the engine, at host speed, and know nothing of the device. A search
// is bounded by depth and nodes, never by time, so one request always gives one result.
#pragma once

#include "game_state.h"

#define ANALYSIS_LINE_LIMIT 16  // plies of a line
#define ANALYSIS_HINT_LIMIT 5   // moves that Hints ranks
#define ANALYSIS_TRY_LIMIT 8    // moves that What if tries
#define ANALYSIS_REPLY_LIMIT 3  // replies to each of them
#define ANALYSIS_REASON_LIMIT 4 // reasons for one move
#define ANALYSIS_TERM_LIMIT 16  // terms of the evaluation
#define ANALYSIS_DEPTH_LIMIT 40

// --- The request

enum analysis_function {
    ANALYSIS_BRIEF_STATE,
    ANALYSIS_FULL_STATE,
    ANALYSIS_TERRITORY,
    ANALYSIS_HINTS,
    ANALYSIS_ENQUIRE,
    ANALYSIS_WHAT_IF,
};

// Each search ends at whichever comes first, but not before depth 1. A field that is 0 has its
// default.
struct effort {
    uint32_t depth;
    uint32_t nodes;
};

#define ANALYSIS_DEFAULT_DEPTH 16
#define ANALYSIS_DEFAULT_NODES 1000000

struct tried_move {
    chess_move move;
    bool continues; // it answers the move tried before it, and is no alternative to it
};

// All moves must be legal where they are played.
struct analysis_request {
    enum analysis_function function;
    struct game_state game_state;
    struct effort effort;
    chess_move enquired;                         // for Enquire; NO_MOVE asks about the best move
    struct tried_move tries[ANALYSIS_TRY_LIMIT]; // for What if
    size_t try_count;
};

// --- The result

// Always from White's side.
struct verdict {
    bool is_mate;
    int centipawns; // of a mate, only the sign counts: it tells who mates
    int mate_in;    // the winner's moves up to the mate; 0 if it is on the board
};

struct variation {
    chess_move moves[ANALYSIS_LINE_LIMIT];
    size_t length;
};

// What a move does, to be read after its name: "wins a knight".
struct reason {
    char text[128];
};

struct rated_move {
    chess_move move;
    struct verdict verdict;
    struct variation line;                        // starts with the move
    struct reason reasons[ANALYSIS_REASON_LIMIT]; // at least one
    size_t reason_count;
    bool needs_no_refutation; // the reasons tell of a mate, a draw or a loss of material
    bool makes_no_point;      // they say only that the move is quiet, or what it gives up
};

// Each side's centipawns. White's total less Black's is the evaluation before any search.
struct analysis_term {
    const char *name;
    int value[COLOUR_COUNT];
};

struct analysis_state {
    struct verdict verdict;
    struct verdict lowest, highest; // over the depths from `first_depth` on
    int first_depth;
    struct variation best_line;
    struct analysis_term terms[ANALYSIS_TERM_LIMIT];
    size_t term_count;
    struct analysis_term total;
};

// A square is the side's that attacks it with more pieces. The counts allow a graded picture.
struct territory {
    uint8_t attackers[COLOUR_COUNT][SQUARE_COUNT];
    bitboard owned[COLOUR_COUNT];
    bitboard winnable; // pieces of either side that the other would win by exchange
};

struct hints {
    struct rated_move moves[ANALYSIS_HINT_LIMIT]; // the best first
    size_t count;
};

enum move_quality {
    QUALITY_BEST,
    QUALITY_GOOD,
    QUALITY_INACCURATE,
    QUALITY_MISTAKE,
    QUALITY_BLUNDER,
};

struct enquiry {
    struct rated_move asked;
    struct rated_move best; // the same move, if the quality is QUALITY_BEST
    enum move_quality quality;
    struct rated_move reply; // what shows a weak move up; NO_MOVE if the move speaks for itself
};

struct what_if_reply {
    char label[3]; // "a1"
    struct rated_move rated;
};

struct what_if {
    char label[2]; // "A"
    struct tried_move tried;
    struct position before, after;
    enum ending ending; // after the move
    struct verdict verdict;
    struct what_if_reply replies[ANALYSIS_REPLY_LIMIT]; // those within a pawn of the best
    size_t reply_count;
};

// Only the part for the function is filled in; both kinds of state fill all of `state`. Once the
// game is over there is only the verdict: no best line, term, hint or enquiry.
struct analysis {
    enum analysis_function function;
    struct position position;
    enum ending ending;
    int depth; // that the search finished; 0 if there was none
    struct analysis_state state;
    struct territory territory;
    struct hints hints;
    struct enquiry enquiry;
    struct what_if what_ifs[ANALYSIS_TRY_LIMIT];
    size_t what_if_count;
};

// --- Running

// An engine and its memory, for one thread at a time.
struct analyst;

// `is_cancelled` may be NULL. It is called every few milliseconds of a search.
struct analyst *analyst_create(bool (*is_cancelled)(void *context), void *context);
void analyst_destroy(struct analyst *analyst);

// False if it was cancelled, and then the result means nothing.
bool analysis_run(struct analyst *analyst, const struct analysis_request *request,
                  struct analysis *result);

// Territory needs no search, so it may also be had at once.
void territory_survey(const struct position *position, struct territory *territory);
