// What a user finds who switches a device on and loads the saved game. It is all learned by keys,
// screen and serial line, so the firmware's own loading is what is tested.
#pragma once

#include "packet.h"
#include "situation.h"

// Start with `struct recovery recovery = {0}`. Two are the same if their texts are.
struct recovery {
    struct text_buffer settings; // the stored ones
    struct text_buffer game;     // the answer to `load`, the moves, sides, clocks and settings

    struct text_buffer keys;        // that led to the answer
    char answer[LCD_ROW_TEXT_SIZE]; // what the display says there about the game
    char fen[FEN_SIZE];             // empty if none was loaded
    bool has_loaded;
};

void recovery_free(struct recovery *recovery);

// For the way from a worker's process.
void recovery_pack(const struct recovery *recovery, struct text_buffer *packet);
void recovery_unpack(struct packet_reader *reader, struct recovery *recovery);

// --- For profiles

void recovery_add_key(struct recovery *recovery, enum pad_key key);
void recovery_add_settings(struct text_buffer *text, const struct named_settings *settings);
void recovery_add_game(struct recovery *recovery, const struct followed_game *game,
                       const bool computer_plays[COLOUR_COUNT]);
