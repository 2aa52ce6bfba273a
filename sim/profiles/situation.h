// What the host knows of the firmware on a device: its game, its settings and what its screen is
// about. The firmware's profile learns it as a person would, never from the firmware's memory.
#pragma once

#include "chess.h"
#include "device.h"

#define SITUATION_MAX_PLIES 512
#define SITUATION_MAX_SETTINGS 32
#define SITUATION_TEXT_SIZE 48

enum screen_kind {
    SCREEN_UNKNOWN,  // nothing learned since the last reset
    SCREEN_BUSY,     // start screen or battery test
    SCREEN_GAME,     // the user's turn
    SCREEN_THINKING, // the computer's move, analysis or a mate search
    SCREEN_DIALOGUE, // named by its two lines
    SCREEN_MENU,     // named by its title
    SCREEN_OPTION,   // named by the setting and the value shown, with `=` between them
    SCREEN_VIEWER,
    SCREEN_EDITOR, // named by its page
    SCREEN_HALTED, // failing batteries or a processor fault
    SCREEN_KIND_COUNT
};

// The dialogues and halts that the host treats in their own way.
enum screen_topic {
    TOPIC_OTHER,
    TOPIC_RESIGNATION, // EN accepts it, CL plays on
    TOPIC_TAKE_BACK,   // the game is over: EN starts the next, CL takes the last move back
    TOPIC_PLAY_ON,     // a flag has fallen: EN starts the next game, CL goes on without clocks
    TOPIC_NEXT_GAME,   // the game is over, and only EN is left
    TOPIC_GAME_LOADED,
    TOPIC_STORE_SETTINGS, // EN stores them, CL keeps them for this game
    TOPIC_RESTART,        // EN restarts the firmware, or leads there
    TOPIC_FLAT_BATTERIES,
    TOPIC_CRASH,
    TOPIC_COUNT
};

enum saved_game {
    SAVED_NOTHING,
    SAVED_AUTOMATICALLY,
    SAVED_MANUALLY, // auto-save is off
    SAVED_BUT_DAMAGED,
    SAVED_GAME_COUNT
};

struct followed_game {
    struct position start;
    chess_move moves[SITUATION_MAX_PLIES];
    int length;               // with the redo list
    int ply;                  // how many of them are played
    struct position position; // after `ply` moves
};

struct named_setting {
    char name[SITUATION_TEXT_SIZE];
    char value[SITUATION_TEXT_SIZE];
};

struct named_settings {
    struct named_setting items[SITUATION_MAX_SETTINGS];
    int count;
};

// Plain data, which may be copied and compared by bytes.
struct situation {
    const struct profile *profile;

    bool has_game;     // false until the first game after a reset, and when it cannot be told
    const char *doubt; // NULL, or for the user: why there is no game, or what is uncertain in it
    struct followed_game game;
    char fen[FEN_SIZE]; // of game.position, as far as it is certain; empty without a game
    bool computer_plays[COLOUR_COUNT];
    char result[SITUATION_TEXT_SIZE]; // as in PGN: *, 1-0, 0-1 or 1/2-1/2
    char reason[SITUATION_TEXT_SIZE]; // for the user; empty while the game goes on

    struct named_settings settings; // those of the present game
    enum saved_game save;

    enum screen_kind screen;
    char screen_name[SITUATION_TEXT_SIZE]; // in the firmware's words: only its profile may test it
    enum screen_topic topic;
    bool is_question; // the dialogue takes CL as well as EN

    // NULL, or keys to type on the game screen before the menu is used, to avoid a known fault.
    const char *precaution;
};

// The device was made by firmware_create_device. The situation lasts as long, and follows it.
const struct situation *situation_of(const struct device *device);

bool situation_game_is_over(const struct situation *situation);

// Names and values are the menu's words. Empty if unknown.
const char *situation_setting(const struct situation *situation, const char *name);

// --- What a player chooses, whatever the firmware's menu calls it

enum preference {
    PREFERENCE_SIDES,    // its values are those of enum sides
    PREFERENCE_STRENGTH, // from the weakest
    PREFERENCE_MOVE_TIME,
    // From the weakest, and last "off"; no values if the firmware has no ratings. Unless it is off,
    // it overrides PREFERENCE_STRENGTH.
    PREFERENCE_RATING,
    // These too have no values if the firmware lacks them. Times are words such as "5min" or "10s".
    PREFERENCE_GAME_TIME,
    PREFERENCE_INCREMENT,  // for each move of a game on the clocks
    PREFERENCE_BONUS,      // a further one, for a human
    PREFERENCE_FACTOR,     // of a human's game time: 1, 2, 3 and so on
    PREFERENCE_MATE_DEPTH, // the solver's: 1 move, 2 moves and so on
    PREFERENCE_COUNT
};

enum sides {
    SIDES_COMPUTER_BLACK,
    SIDES_COMPUTER_WHITE,
    SIDES_AT_RANDOM,
    SIDES_TWO_PLAYERS,
    SIDES_COUNT
};

struct preference_value {
    const char *word;    // the menu's
    const char *label;   // a player's
    const char *meaning; // may be NULL
};

struct preference_values {
    const char *option; // the menu's name for it
    const char *mode;   // NULL, or the time mode outside which it has no effect
    const struct preference_value *values;
    int count;
};

const struct preference_values *situation_values(const struct situation *situation,
                                                 enum preference preference);

// The index of the value in effect, or -1.
int situation_choice(const struct situation *situation, enum preference preference);

// The rating that the computer plays at, or 0 if it has none.
int situation_rating(const struct situation *situation);

// --- For profiles

// As after a reset: nothing is known.
void situation_clear(struct situation *situation, const struct profile *profile);

// Both cut a text that is too long. A setting beyond the limit is dropped.
void situation_keep_text(char field[SITUATION_TEXT_SIZE], const char *text);
void named_settings_put(struct named_settings *settings, const char *name, const char *value);

// Empty if there is none of that name.
const char *named_settings_get(const struct named_settings *settings, const char *name);

// The game's result is open again. NULL means that no game is known.
void situation_keep_game(struct situation *situation, const struct followed_game *game);

void followed_game_start(struct followed_game *game, const struct position *start);

// `ply` is at most the game's length.
void followed_game_seek(struct followed_game *game, int ply);

// Plays a legal move and drops the redo list. False if the game is full.
bool followed_game_play(struct followed_game *game, chess_move move);
