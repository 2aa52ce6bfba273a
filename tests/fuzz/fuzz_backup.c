// Any bytes as a backup file, and then as the RAM inside one. The checksums are put right for the
// second part, or no input would get past them.

#include "backup_format.h"
#include "fuzz_target.h"
#include "profile.h"
#include "save.h"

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

static void read_ram(const struct backup_contents *contents)
{
    struct text_buffer description = {0};
    built_in_profile.describe_save(NULL, contents, &description);
    text_free(&description);

    static struct game game;
    uint32_t offset;
    if (backup_copy_find(contents->bytes, &offset) == BACKUP_SOUND) {
        enum save_kind kind = save_get_game(contents->bytes + offset, &game);
        if (kind == SAVE_AUTOMATIC || kind == SAVE_MANUAL) {
            check_game(&game);
        }
    }
}

static void check_ram(const uint8_t *data, size_t size)
{
    struct backup_contents contents = {0};
    memcpy(contents.bytes, data, size < BACKUP_RAM_BYTES ? size : BACKUP_RAM_BYTES);
    read_ram(&contents);
    if (backup_copy_length(contents.bytes) <= BACKUP_COPY_MAX_BYTES) {
        backup_copy_seal(contents.bytes);
    }
    read_ram(&contents);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_file(data, size);
    if (size > RAM_IN_FILE_AT) {
        check_ram(data + RAM_IN_FILE_AT, size - RAM_IN_FILE_AT);
    }
    return 0;
}
