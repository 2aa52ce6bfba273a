// The game, as far as the display has shown it. It is either right or unknown: whatever does not
// fit what went before makes it unknown, until a new game begins or the viewers are read.
#pragma once

#include "lcd_screen.h"
#include "situation.h"

#define LCD_REMEMBERED_SET_UPS 8

// All of these are plain data, and start as zeros.

struct lcd_game {
    bool is_known;
    struct followed_game moves;
    bool is_set_up;          // in the editor
    int hidden_plies;        // played before moves.start, from a position that is on no screen
    bool rights_are_assumed; // the start's castling rights are all that it can have
};

// Positions that were seen to be entered. No screen shows a loaded game's start.
struct lcd_set_ups {
    struct position positions[LCD_REMEMBERED_SET_UPS];
    int count; // of all so far; the oldest are overwritten
};

// What the viewers have shown of the present game.
struct lcd_viewed {
    struct shown_ply plies[SITUATION_MAX_PLIES];
    int ply_count;
    bool has_all_plies;
    bool has_squares;
    uint8_t squares[SQUARE_COUNT];
    bool has_mover; // the position viewer has told who is to move
    enum colour mover;
};

// What can have taken plies away or brought them back since the last game screen.
enum lcd_jump {
    JUMP_NONE,
    JUMP_UNDO,
    JUMP_REDO
};

// `start` is NULL for the usual position.
void lcd_game_start(struct lcd_game *game, const struct position *start);

// Follows a game screen. Returns how many plies were newly played, those of a redo aside.
int lcd_game_follow(struct lcd_game *game, const struct lcd_screen *screen, enum lcd_jump jump);

// What the rules say of the game as it stands, in the words of struct situation.
struct lcd_ending {
    const char *result, *reason;
};
struct lcd_ending lcd_game_ending(const struct lcd_game *game);

// A FEN would name castling rights or an en passant square that the game may not have.
bool lcd_game_has_doubtful_rights(const struct lcd_game *game);

// False if the squares hold no legal position.
bool lcd_position_make(struct position *position, const uint8_t squares[SQUARE_COUNT],
                       enum colour mover, unsigned castling, int en_passant);

void lcd_set_ups_add(struct lcd_set_ups *set_ups, const struct position *position);

// Adds a page of the notation. Pages may come again, but none may be left out.
void lcd_viewed_add_page(struct lcd_viewed *viewed, const struct lcd_screen *page, bool is_first);

// Makes an unknown game known, if both viewers have been read.
void lcd_game_recognise(struct lcd_game *game, const struct lcd_viewed *viewed,
                        const struct lcd_set_ups *set_ups);
