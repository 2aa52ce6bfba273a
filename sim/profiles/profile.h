// A profile is all that the host knows about one firmware: how to read its game, how to type on
// it, and what it saves. No screen text, key path or save format stands outside a profile.
//
// A firmware that shows what the original shows needs only a data file in assets/profiles. For any
// other, fill in this table in a folder beside built_in/ and lcd/, and let firmware.c choose it.
// The rest of the host uses situation.h, operator.h and the facts in this table.
#pragma once

#include "recovery.h"
#include "screen_forms.h"
#include "situation.h"
#include "text_buffer.h"
#include "typist.h"

// The monkey's short cuts: keys from the game screen, as a script names them.
struct key_paths {
    const char *editor, *time_mode, *sides, *load;
    const char *two_players; // from the factory's settings, and back to the game screen
};

struct firmware;
struct reader;

struct profile {
    const char *name; // of the firmware, whatever its version; it names the backup file

    // --- Reading: the hooks of follower.h. `hear` may be NULL.
    size_t memory_size; // of reader->memory
    void (*forget)(struct reader *reader);
    void (*hear)(struct reader *reader, uint8_t serial_byte);
    void (*look)(struct reader *reader, const struct board *board);

    // --- Typing. Each starts at the user's turn, and is false if it has set the problem.
    bool (*new_game)(const struct typist *typist);
    bool (*ask_to_load)(const struct typist *typist); // as far as the firmware's answer
    bool (*set_option)(const struct typist *typist, const char *name, const char *value,
                       bool store);
    bool (*enter_position)(const struct typist *typist, const struct position *position);

    // Opens the pages that show an unknown game, if the present screen allows it. NULL if the
    // firmware tells all by itself.
    bool (*learn_game)(const struct typist *typist);

    // The same for the settings, from the user's turn.
    bool (*learn_settings)(const struct typist *typist);

    int64_t same_key_pause; // how long a key has to be up before it counts again

    // --- Its menu
    const struct preference_values *preferences; // one for each enum preference
    const char *mode_option;                     // the name of the time mode's setting
    struct key_paths paths;

    // Shortens a screen's name to what all showings of that screen have in common.
    void (*drop_values)(char name[SITUATION_TEXT_SIZE]);

    // --- Its screens, for replaying a recording on a changed firmware
    const struct screen_forms *screen_forms;

    // --- Its saves
    int spare_copies; // how many torn writes or flipped bits a save survives

    // NULL if only the firmware itself can tell.
    bool (*save_is_damaged)(const struct backup_contents *contents);

    // Lets a new device from firmware_create_twin start, and loads.
    void (*recover)(struct device *device, struct recovery *recovery);

    // Appends the settings and the game, for a person. False if the save is damaged or unreadable.
    bool (*describe_save)(const struct firmware *firmware, const struct backup_contents *contents,
                          struct text_buffer *text);
};

// Our own firmware, native or as a flash image, and any image that sends the same serial lines.
extern const struct profile built_in_profile;
