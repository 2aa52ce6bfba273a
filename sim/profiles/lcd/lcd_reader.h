// Keeps the situation up to date from each new picture on the display and the key that led to it.
// It presses no key on the device that it watches.
//
//   lcd_reader.c    the kind of screen, and when the device is idle
//   lcd_play.c      the game: its screen, its end, the viewers and the editor
//   lcd_settings.c  settings, sides and the save
#pragma once

#include "lcd_game.h"
#include "lcd_profile.h"

#define LCD_NO_KEY PAD_KEY_COUNT

// What a twin has found in a backup RAM.
struct lcd_save {
    struct backup_contents contents;
    enum saved_game kind;
    struct named_settings stored;
    char answer[SITUATION_TEXT_SIZE]; // to the request to load

    // If there is a game
    struct lcd_game game;
    struct named_settings settings;
    bool computer_plays[COLOUR_COUNT];
};

// What a person would still know after switching off and on.
struct lcd_lasting {
    bool knows_version;
    struct lcd_set_ups set_ups;
    struct named_settings stored;
    enum saved_game save;
    bool has_asked_twin;
    struct lcd_save twins_answer;
};

struct lcd_editor {
    bool is_open;
    uint8_t squares[SQUARE_COUNT];
    enum colour mover;
    unsigned castling;
    int en_passant;
};

// Plain data.
struct lcd_memory {
    struct lcd_lasting lasting; // the first member; a reset clears all the others

    struct lcd_frame frame;
    struct lcd_screen screen;
    role_set roles; // of the screen
    uint32_t keys_down;
    enum pad_key last_key; // pressed on this screen, or LCD_NO_KEY
    bool was_working;      // at a fast clock, when last looked at

    struct lcd_game game;
    char reason[SITUATION_TEXT_SIZE]; // as in the situation
    const char *result;
    struct shown_ply last_plies[LCD_ROWS]; // of the last game screen
    struct lcd_viewed viewed;
    struct lcd_editor editor;
    bool shows_mate_line; // which looks like the game's notation
    bool has_undone;      // or redone, and typed no move since
    bool is_confused;     // the firmware's screen and its game have parted

    uint32_t changed_settings; // in this visit to the menu, one bit for each of the profile's
    bool has_own_settings;     // this game's may differ from the stored ones
    bool had_two_clocks;
};

// A new picture. `memory->screen` and `memory->roles` are still those of the one before.
struct lcd_news {
    struct reader *reader;
    struct lcd_memory *memory;
    struct situation *situation;
    const struct lcd_profile *profile;
    const struct lcd_screen *screen;
    role_set roles; // the screen's, and those of the last one with the key that closed it
    enum pad_key key;
};

static inline struct lcd_memory *lcd_memory_of(struct reader *reader)
{
    return (struct lcd_memory *)reader->memory;
}

// The members of struct profile.
void lcd_reader_forget(struct reader *reader);
void lcd_reader_look(struct reader *reader, const struct board *board);
void lcd_reader_drop_values(char name[SITUATION_TEXT_SIZE]);

// The helpers
void lcd_play_see(const struct lcd_news *news);
void lcd_play_publish(struct reader *reader);
void lcd_settings_see(const struct lcd_news *news);
void lcd_settings_start_game(const struct lcd_news *news);
void lcd_settings_set_sides(struct situation *situation);

// The value on a setting's page.
struct named_setting lcd_settings_shown(const struct lcd_setting *setting,
                                        const struct lcd_screen *page);
