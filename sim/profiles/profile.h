// A profile is all that the host knows about one firmware: how to read its game, how to type on
// it, and what it saves. No screen text, key path or save format stands outside a profile.
//
// To add one, give it a folder beside built_in/, fill in this table there, and let firmware.c
// choose it. The rest of the host uses situation.h, operator.h and the facts in this table.
#pragma once

#include "situation.h"
#include "text_buffer.h"
#include "typist.h"

// Keys from the game screen, as a script names them.
struct key_paths {
    const char *editor, *time_mode, *sides, *load;
    const char *two_players; // from the factory's settings, and back to the game screen
};

struct profile {
    // --- Reading. `memory` is the profile's own, and is zeroed at each reset of the device.
    size_t memory_size;
    void (*hear)(void *memory, struct situation *situation, uint8_t serial_byte);
    void (*look)(void *memory, struct situation *situation, const struct board *board);

    // --- Typing. Each starts at the user's turn, and is false if it has set the problem.
    bool (*new_game)(const struct typist *typist);
    bool (*load)(const struct typist *typist);
    bool (*set_option)(const struct typist *typist, const char *name, const char *value,
                       bool store);
    bool (*enter_position)(const struct typist *typist, const struct position *position);

    // --- Its menu
    const struct preference_values *preferences; // one for each enum preference
    const char *mode_option;                     // the name of the time mode's setting
    const char *where_clocks_are;                // a sentence for a player
    struct key_paths paths;

    // Shortens a screen's name to what all showings of that screen have in common.
    void (*drop_values)(char name[SITUATION_TEXT_SIZE]);

    // --- Its saves
    int spare_copies;    // how many torn writes or flipped bits a save survives
    int load_answer_row; // of the display, from 0: where it says whether it could load
    bool (*save_is_damaged)(const struct backup_contents *contents);

    // Appends the settings and the game, for a person. False if the save is damaged.
    bool (*describe_save)(const struct backup_contents *contents, struct text_buffer *text);
};

// Our own firmware, native or as a flash image, and any image that sends the same serial lines.
extern const struct profile built_in_profile;
