// The stored settings and the saved game, kept safe in the backup RAM.
//
// Every write goes to both copies, and last to the one that a load would read now. So whichever
// byte a power cut tears, one sound copy remains, and it is the old contents or the new.
#pragma once

#include "save.h"

struct storage {
    struct settings settings; // the stored ones
    enum save_kind kind;      // as last seen
    uint8_t ram[BACKUP_COPIES * BACKUP_COPY_SPACING];
};

// Reads the settings, and mends a bad copy from the good one. With no sound copy they are the
// defaults.
void storage_init(struct storage *storage);

void storage_store_settings(struct storage *storage, const struct settings *settings);

// An automatic save gives way to a manual one.
void storage_save(struct storage *storage, const struct game *game, enum save_kind kind);

// For SAVE_NONE and SAVE_DAMAGED the game is left as it was.
enum save_kind storage_load(struct storage *storage, struct game *game);

void storage_erase_game(struct storage *storage);

// Forgets the game and the settings, and notes that the coming restart is meant.
void storage_wipe(struct storage *storage);

// True once after storage_wipe.
bool storage_take_restart_note(void);
