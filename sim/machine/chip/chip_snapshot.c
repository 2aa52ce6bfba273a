#include "chip_snapshot.h"

#include "allocation.h"
#include "chip_parts.h"

#include <stdlib.h>
#include <string.h>

struct flash_copy {
    size_t users;
    uint8_t bytes[CHIP_FLASH_BYTES];
};

struct chip_snapshot {
    struct board board;
    struct cpu_snapshot cpu;
    struct chip_state state;
    struct peripherals peripherals;
    struct flash_copy *flash;
    bool made_flash_copy;
};

static struct flash_copy *share(struct flash_copy *copy)
{
    copy->users++;
    return copy;
}

static void release(struct flash_copy *copy)
{
    if (copy != NULL && --copy->users == 0) {
        free(copy);
    }
}

void chip_forget_flash_copy(struct chip *chip)
{
    release(chip->flash_copy);
    chip->flash_copy = NULL;
}

struct chip_snapshot *chip_snapshot_take(struct processor *processor)
{
    struct chip *chip = (struct chip *)processor;
    struct chip_snapshot *snapshot = allocate_zeroed(1, sizeof *snapshot);
    if (chip->flash_copy == NULL) {
        chip->flash_copy = share(allocate_zeroed(1, sizeof *chip->flash_copy));
        memcpy(chip->flash_copy->bytes, chip->flash, sizeof chip->flash);
        snapshot->made_flash_copy = true;
    }
    snapshot->flash = share(chip->flash_copy);
    snapshot->board = *chip->board;
    cpu_save(chip->cpu, &snapshot->cpu);
    snapshot->state = chip->state;
    snapshot->peripherals = chip->peripherals;
    return snapshot;
}

// Mapping the flash again costs the CPU its decoded code, so that is done only if it differs.
static void restore_flash(struct chip *chip, struct flash_copy *copy)
{
    if (chip->flash_copy == copy) {
        return;
    }
    chip_forget_flash_copy(chip);
    chip->flash_copy = share(copy);
    if (memcmp(chip->flash, copy->bytes, sizeof chip->flash) != 0) {
        memcpy(chip->flash, copy->bytes, sizeof chip->flash);
        chip_map_flash(chip);
    }
}

void chip_snapshot_restore(struct processor *processor, const struct chip_snapshot *snapshot)
{
    struct chip *chip = (struct chip *)processor;
    struct board_probes probes = chip->board->probes;
    *chip->board = snapshot->board;
    chip->board->probes = probes;
    cpu_restore(chip->cpu, &snapshot->cpu);
    chip->state = snapshot->state;
    chip->peripherals = snapshot->peripherals;
    restore_flash(chip, snapshot->flash);
    chip_map_ram(chip);
}

void chip_snapshot_free(struct chip_snapshot *snapshot)
{
    if (snapshot != NULL) {
        release(snapshot->flash);
        free(snapshot);
    }
}

size_t chip_snapshot_bytes(const struct chip_snapshot *snapshot)
{
    return sizeof *snapshot + (snapshot->made_flash_copy ? sizeof *snapshot->flash : 0);
}
