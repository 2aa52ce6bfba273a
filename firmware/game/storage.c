#include "storage.h"

#include "hal.h"

#include <string.h>

#define RESTART_NOTE_OFFSET (HAL_BACKUP_BYTES - 1)
#define RESTART_NOTE 0xA5

_Static_assert(HAL_BACKUP_BYTES == BACKUP_COPIES * BACKUP_COPY_SPACING, "two copies fill the RAM");

// Reads the RAM anew each time, since it may have gone bad meanwhile.
static enum backup_state read_ram(struct storage *storage, uint32_t *offset)
{
    hal_backup_read(0, storage->ram, sizeof storage->ram);
    enum backup_state state = backup_copy_find(storage->ram, offset);
    if (state == BACKUP_SOUND) {
        storage->kind = save_get_kind(storage->ram + *offset);
    } else {
        storage->kind = state == BACKUP_DAMAGED ? SAVE_DAMAGED : SAVE_NONE;
    }
    return state;
}

// Returns the offset of the copy to edit: the sound one, or else an empty one.
static uint32_t begin_write(struct storage *storage)
{
    uint32_t offset;
    if (read_ram(storage, &offset) != BACKUP_SOUND) {
        save_put_no_game(storage->ram + offset);
    }
    return offset;
}

static uint32_t other_copy(uint32_t offset)
{
    return BACKUP_COPY_SPACING - offset;
}

// The mark goes last, so that a cut in the very first write leaves a blank, not a damaged copy.
static void write_copy(uint32_t offset, const uint8_t *copy)
{
    hal_backup_write(offset + BACKUP_MARK_BYTES, copy + BACKUP_MARK_BYTES,
                     backup_copy_length(copy) - BACKUP_MARK_BYTES);
    hal_backup_write(offset, copy, BACKUP_MARK_BYTES);
}

static void finish_write(struct storage *storage, uint32_t offset)
{
    uint8_t *copy = storage->ram + offset;
    save_put_settings(copy, &storage->settings);
    backup_copy_seal(copy);
    write_copy(other_copy(offset), copy);
    write_copy(offset, copy);
    storage->kind = save_get_kind(copy);
}

void storage_init(struct storage *storage)
{
    uint32_t offset;
    if (read_ram(storage, &offset) != BACKUP_SOUND) {
        settings_reset(&storage->settings);
        return;
    }
    const uint8_t *copy = storage->ram + offset;
    save_get_settings(copy, &storage->settings);
    if (memcmp(copy, storage->ram + other_copy(offset), backup_copy_length(copy)) != 0) {
        finish_write(storage, offset);
    }
}

void storage_store_settings(struct storage *storage, const struct settings *settings)
{
    uint32_t offset = begin_write(storage);
    // Loading the saved game must not bring back the contrast or the beep just given up.
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        uint8_t value = settings->values[setting];
        if (setting_is_comfort(setting) && value != storage->settings.values[setting]) {
            save_put_game_setting(storage->ram + offset, setting, value);
        }
    }
    storage->settings = *settings;
    finish_write(storage, offset);
}

void storage_save(struct storage *storage, const struct game *game, enum save_kind kind)
{
    uint32_t offset = begin_write(storage);
    if (kind == SAVE_MANUAL || storage->kind != SAVE_MANUAL) {
        save_put_game(storage->ram + offset, game, kind);
        finish_write(storage, offset);
    }
}

enum save_kind storage_load(struct storage *storage, struct game *game)
{
    uint32_t offset;
    if (read_ram(storage, &offset) == BACKUP_SOUND) {
        storage->kind = save_get_game(storage->ram + offset, game);
    }
    return storage->kind;
}

void storage_erase_game(struct storage *storage)
{
    uint32_t offset = begin_write(storage);
    save_put_no_game(storage->ram + offset);
    finish_write(storage, offset);
}

void storage_wipe(struct storage *storage)
{
    static const uint8_t no_mark[BACKUP_MARK_BYTES] = {0};
    static const uint8_t note = RESTART_NOTE;
    uint32_t offset = begin_write(storage);
    hal_backup_write(other_copy(offset), no_mark, sizeof no_mark);
    hal_backup_write(offset, no_mark, sizeof no_mark);
    hal_backup_write(RESTART_NOTE_OFFSET, &note, 1);
}

bool storage_take_restart_note(void)
{
    static const uint8_t no_note = 0;
    uint8_t note;
    hal_backup_read(RESTART_NOTE_OFFSET, &note, 1);
    if (note == RESTART_NOTE) {
        hal_backup_write(RESTART_NOTE_OFFSET, &no_note, 1);
    }
    return note == RESTART_NOTE;
}
