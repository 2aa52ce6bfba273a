// Any bytes as a backup file, and then as the RAM inside one. The checksums are put right for the
// second part, or no input would get past them.

#include "backup_format.h"
#include "fuzz_target.h"
#include "saved_state.h"

#include <stdlib.h>
#include <string.h>

#define RAM_IN_FILE_AT 12

static void check_file(const uint8_t *data, size_t size)
{
    struct backup_contents contents;
    struct problem problem;
    if (backup_format_decode(data, size, &contents, &problem) == BACKUP_FILE_SOUND) {
        uint8_t again[BACKUP_FILE_BYTES];
        backup_format_encode(&contents, again);
        if (size != sizeof again || memcmp(again, data, size) != 0) {
            abort();
        }
    }
}

static void check_game(const struct game *game)
{
    struct position position = game->start;
    for (int32_t ply = 0; ply < game->length; ply++) {
        if (rules_validate(&position) != NULL ||
            !rules_is_legal(&position, game->plies[ply].played.move)) {
            abort();
        }
        position_play(&position, game->plies[ply].played.move);
    }
}

static void check_ram(const uint8_t *data, size_t size)
{
    static struct saved_state saved;
    struct backup_contents contents = {0};
    memcpy(contents.bytes, data, size < BACKUP_RAM_BYTES ? size : BACKUP_RAM_BYTES);
    saved_state_read(&contents, &saved);
    if (backup_copy_length(contents.bytes) <= BACKUP_COPY_MAX_BYTES) {
        backup_copy_seal(contents.bytes);
    }
    saved_state_read(&contents, &saved);
    if (saved.kind == SAVE_AUTOMATIC || saved.kind == SAVE_MANUAL) {
        check_game(&saved.game);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_file(data, size);
    if (size > RAM_IN_FILE_AT) {
        check_ram(data + RAM_IN_FILE_AT, size - RAM_IN_FILE_AT);
    }
    return 0;
}
