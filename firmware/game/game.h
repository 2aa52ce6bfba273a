// One game: its moves with the redo list, its clocks, its sides and its settings. Pure.
//
// Plies count from 0, and `ply` is the number played. The fields may be read freely.
#pragma once

#include "chess.h"
#include "played_move.h"
#include "settings.h"

#define GAME_MAX_MOVES 250
#define GAME_MAX_PLIES (2 * GAME_MAX_MOVES)

// How the computer sees its game. The values are part of the backup format.
enum notifier {
    NOTIFIER_NONE,
    NOTIFIER_BOOK,
    NOTIFIER_BETTER,
    NOTIFIER_WINNING,
    NOTIFIER_MATING,
    NOTIFIER_WORSE,
    NOTIFIER_LOSING,
    NOTIFIER_MATED,
    NOTIFIER_COUNT
};

struct game_ply {
    struct played_move played;
    uint8_t index;     // see move_index.h; kept so that saving need not replay the game
    uint8_t notifier;  // shown after this ply; from White's side, since the sides may change
    uint32_t clock_ms; // what the mover had left after it
};

struct game {
    struct settings settings;
    enum computer_side computer; // never COMPUTER_RANDOM; may be assigned
    bool edited;                 // the start came from the editor
    bool resignation_declined;   // may be assigned

    struct position start;
    struct position position; // after `ply` plies
    int32_t ply;
    int32_t length; // the plies from `ply` up to here are the redo list
    struct game_ply plies[GAME_MAX_PLIES];
    uint64_t keys[GAME_MAX_PLIES + 1]; // of the position before each ply

    // See game_clock.h.
    uint32_t start_clock_ms[COLOUR_COUNT];
    uint8_t credits[GAME_MAX_PLIES + 1]; // the seconds with which each turn began
    uint32_t turn_allowance_ms;          // the mover's clock as this turn began
    uint32_t turn_elapsed_ms;
};

// From the initial position if `edited_start` is NULL. Uses the settings that the game has.
void game_start(struct game *game, const struct position *edited_start,
                enum computer_side computer);

// Plays a legal move in a game that has not ended, and clears the redo list.
void game_play(struct game *game, chess_move move, enum notifier notifier);

// Undoes or redoes up to that ply, whose turn starts afresh. False if there is no such ply.
bool game_seek(struct game *game, int32_t ply);

// How often the position has stood on the board so far, counting now.
int32_t game_occurrences(const struct game *game, const struct position *position);

// Analysis and mate-in have no computer side, whatever `computer` says.
bool game_is_computers(const struct game *game, enum colour colour);
bool game_is_computers_turn(const struct game *game);
bool game_has_computer(const struct game *game);
enum computer_side game_side_of(enum colour colour);

// Whether this is White's first move of a game from the initial position.
bool game_is_first_move(const struct game *game, int32_t ply);

// Both from the computer's side. There is none before the first ply.
enum notifier game_notifier(const struct game *game);
void game_set_notifier(struct game *game, enum notifier notifier);

// Who makes this ply, and under which move number.
enum colour game_mover(const struct game *game, int32_t ply);
int32_t game_move_number(const struct game *game, int32_t ply);
