// One picture of the display, taken apart by its layout alone, which both firmwares share. What its
// words mean is for a profile to say.
#pragma once

#include "chess.h"
#include "lcd_frame.h"

#define LCD_SCREEN_TEXT_SIZE (LCD_ROWS * (LCD_ROW_TEXT_SIZE + 3))

enum lcd_layout {
    LAYOUT_OTHER,
    LAYOUT_BOX,      // two lines in a frame, whose bottom edge lists the keys
    LAYOUT_GAME,     // the last three plies, above what is being typed
    LAYOUT_POSITION, // the pieces on their squares
    LAYOUT_NOTATION, // up to four plies
    LAYOUT_MENU,     // items such as "a: load"
};

// A ply as the display writes it: `Ng1-f3`, `e4xd5`, `b7-b8R`, `0-0`.
struct shown_ply {
    uint16_t number;   // of its move
    uint8_t from, to;  // for castling, those of White's king
    uint8_t piece;     // enum piece_type; NO_PIECE_TYPE for castling
    uint8_t promotion; // likewise, if there is none
    bool captures;
    uint8_t zero; // in place of padding, so that plies can be compared by bytes
};

// Plain data.
struct lcd_screen {
    enum lcd_layout layout;
    char rows[LCD_ROWS][LCD_ROW_TEXT_SIZE]; // trimmed, and with single spaces
    char text[LCD_SCREEN_TEXT_SIZE];        // the rows, or a box's two lines, joined by " / "

    // A box
    bool takes_clear;
    bool is_torn; // something has been written over its bottom edge

    // The game screen and the notation
    struct shown_ply plies[LCD_ROWS]; // the oldest first
    int ply_count;

    // The game screen
    int next_number;        // of the coming move; 0 if it waits for EN after the game's last
    bool is_thinking;       // dots stand in place of the coming move
    bool has_entry;         // something is typed
    struct shown_ply entry; // its `number` is 0 until two squares are typed
    bool has_two_clocks;

    // The position
    uint8_t squares[SQUARE_COUNT]; // enum piece
    enum colour below;
};

void lcd_screen_read(struct lcd_screen *screen, const struct lcd_frame *frame);

// The letter of the menu item with these words, from 0 for `a`. -1 if there is none.
int lcd_screen_find_item(const struct lcd_screen *screen, const char *words);

// The legal move that the ply stands for, or NO_MOVE.
chess_move lcd_screen_move(const struct shown_ply *ply, const struct position *position);

// The same for what is typed, which names no piece and promotes to a queen unless it says so.
chess_move lcd_screen_typed_move(const struct shown_ply *entry, const struct position *position);
