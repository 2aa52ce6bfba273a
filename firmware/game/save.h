// What a copy in the backup RAM holds: the stored settings and at most one game. Pure, so the
// host reads backup files with it too:
//
//     uint32_t offset;
//     if (backup_copy_find(ram, &offset) == BACKUP_SOUND) {
//         save_get_settings(ram + offset, &settings);
//         enum save_kind kind = save_get_game(ram + offset, &game);
//     }
//
// The getters need a sound copy, and trust nothing else in it. After a setter, seal the copy.
#pragma once

#include "backup_copy.h"
#include "game.h"

// The first three are part of the format.
enum save_kind {
    SAVE_NONE,
    SAVE_AUTOMATIC,
    SAVE_MANUAL,
    SAVE_DAMAGED
};

// A value that is out of range reads as the factory setting.
void save_get_settings(const uint8_t *copy, struct settings *settings);
void save_put_settings(uint8_t *copy, const struct settings *settings);

// Changes one of the saved game's own settings.
void save_put_game_setting(uint8_t *copy, enum setting setting, uint8_t value);

// What the copy claims to hold, without checking the game.
enum save_kind save_get_kind(const uint8_t *copy);

// For SAVE_NONE and SAVE_DAMAGED the game is left as it was. It replays every move twice.
enum save_kind save_get_game(const uint8_t *copy, struct game *game);

void save_put_game(uint8_t *copy, const struct game *game, enum save_kind kind);
void save_put_no_game(uint8_t *copy);
