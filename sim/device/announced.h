// What the firmware has said about itself on the serial line (docs/serial-line.md). This is all
// that the host knows of the game: it never reads the firmware's memory.
//
// Lines that make no sense are ignored, since a foreign flash image may send anything.
#pragma once

#include "chess.h"

#include <stdbool.h>
#include <stdint.h>

#define ANNOUNCED_MAX_PLIES 500
#define ANNOUNCED_MAX_SETTINGS 32
#define ANNOUNCED_TEXT_SIZE 48

enum announced_screen {
    ANNOUNCED_NO_SCREEN, // nothing announced since the last reset
    ANNOUNCED_BUSY,      // start screen or battery test
    ANNOUNCED_GAME,      // the user's turn
    ANNOUNCED_THINKING,  // the computer's move, analysis or a mate search
    ANNOUNCED_DIALOGUE,  // named by its two lines: "start a / new game?"
    ANNOUNCED_MENU,      // named by its title: "file menu"
    ANNOUNCED_OPTION,    // named by the setting and the value shown: "blur=light"
    ANNOUNCED_VIEWER,
    ANNOUNCED_EDITOR, // named by its page: "white pawns"
    ANNOUNCED_HALTED, // failing batteries or a processor fault
    ANNOUNCED_SCREEN_COUNT
};

enum announced_save {
    ANNOUNCED_SAVE_NONE,
    ANNOUNCED_SAVE_AUTOMATIC,
    ANNOUNCED_SAVE_MANUAL, // auto-save is off
    ANNOUNCED_SAVE_DAMAGED,
    ANNOUNCED_SAVE_COUNT
};

struct announced_game {
    struct position start;
    chess_move moves[ANNOUNCED_MAX_PLIES];
    int length;               // with the redo list
    int ply;                  // how many of them are played
    struct position position; // after `ply` moves
};

struct announced_setting {
    char name[ANNOUNCED_TEXT_SIZE];
    char value[ANNOUNCED_TEXT_SIZE];
};

struct announced {
    bool has_game; // false until the first game after a reset
    struct announced_game game;
    char fen[FEN_SIZE]; // of game.position; empty without a game
    bool computer_plays[COLOUR_COUNT];
    char result[ANNOUNCED_TEXT_SIZE]; // as in PGN: *, 1-0, 0-1 or 1/2-1/2
    char reason[ANNOUNCED_TEXT_SIZE]; // "white is mated"; empty while the game goes on

    struct announced_setting settings[ANNOUNCED_MAX_SETTINGS]; // those of the present game
    int setting_count;
    enum announced_save save;
    enum announced_screen screen;
    char screen_name[ANNOUNCED_TEXT_SIZE];
};

// Takes the line's bytes, and keeps an announcement apart until it is complete.
struct announced_reader {
    struct announced announced;
    struct announced_game incoming;
    bool incoming_is_sound;
    char line[2 * FEN_SIZE];
    int line_length;
};

void announced_reset(struct announced_reader *reader);
void announced_receive(struct announced_reader *reader, uint8_t byte);

// Names and values are the menu's: "mode" is "game in", "game in" is "30min". Empty if unknown.
const char *announced_setting(const struct announced *announced, const char *name);
